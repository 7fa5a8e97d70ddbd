-- What sieve.maze does, once for each of its moves.
for _ = 1, tonumber(arg[1]) do
  local n, flags, count, i = 50000, {}, 0, 2
  for index = 1, n do flags[index] = 1 end
  while i < n do
    if flags[i] == 1 then
      count = count + 1
      local j = i * i
      while j < n do
        flags[j] = 0
        j = j + i
      end
    end
    i = i + 1
  end
  print(count)
end
