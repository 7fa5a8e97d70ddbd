#include "core/maze/engine/executor.h"

#include "core/maze/values/arithmetic.h"

#include <algorithm>

namespace tenprint::maze {

namespace {

bool isIndexOf(const Value& list, const Value& index) {
    return index.isSmall() && index.number() >= 0 && index.number() < list.length();
}

} // namespace

Executor::Executor(Memory& memory, const World& world, const CompiledProgram& program, const Code& code,
                   std::vector<Change>* changes)
    : memory_(memory),
      world_(world),
      code_(code),
      registers_(memory.registers.data()),
      variablesEnd_(program.variablesEnd),
      changes_(changes) {}

void Executor::fail(Problem problem, Range range, std::int64_t first, std::int64_t second) const {
    Fault fault{problem, address(), range, first, second};
    for (int link = origin().unchecked; link != none; link = code_.unchecked[link].earlier) {
        if (const Operand variable = code_.unchecked[link].variable; !registers_[variable.place].isSet()) {
            fault = {Problem::Unset, address(), variable.range};
        }
    }
    throw FaultException(fault);
}

void Executor::failForType(const Value& value, Problem problem, Range range) const {
    fail(value.isSet() ? problem : Problem::Unset, range);
}

void Executor::failForIndex(const Value& list, Range listRange, const Value& index, Range indexRange) const {
    if (!list.isSet() || (index.isSet() && !list.isList())) {
        failForType(list, Problem::NeedsList, listRange);
    }
    if (!index.isInteger()) {
        failForType(index, Problem::NeedsNumber, indexRange);
    }
    fail(Problem::BadIndex, indexRange, index.number(), list.length());
}

inline void Executor::requireA() const {
    if (!a().isSet()) {
        fail(Problem::Unset, origin().a);
    }
}

inline void Executor::requireBoth() const {
    requireA();
    if (!b().isSet()) {
        fail(Problem::Unset, origin().b);
    }
}

inline std::int64_t Executor::numberA() const {
    if (!a().isInteger()) {
        failForType(a(), Problem::NeedsNumber, origin().a);
    }
    return a().number();
}

inline void Executor::requireList(const Value& value, Range Origin::* part) const {
    if (!value.isList()) {
        failForType(value, Problem::NeedsList, origin().*part);
    }
}

inline void Executor::requireFilled(const Value& value, Range Origin::* part) const {
    requireList(value, part);
    if (value.length() == 0) {
        fail(Problem::NothingToRemove, origin().*part);
    }
}

/// For a list that is about to be made.
void Executor::requireRoom(std::int64_t total) {
    // One line can make thousands of lists before any variable gets one, so there is a limit for those too.
    constexpr std::int64_t mostUnderway = 8 * maxElements;
    std::int64_t underway = total;
    for (std::size_t index = 0; total > Block::pageSize && index < code_.temporaries.size(); ++index) {
        underway += registers_[code_.temporaries[index]].total();
    }
    if (total > maxElements || underway > mostUnderway) {
        fail(Problem::TooLong, origin().whole);
    }
}

inline void Executor::requireDepth(const Value& element, std::size_t listsAround) {
    const int depth = maxListDepth - static_cast<int>(listsAround);
    if (element.depthBound() > depth && lists.isDeeperThan(element, depth)) {
        fail(Problem::TooDeep, origin().whole);
    }
}

inline void Executor::countElements(Register place, std::int64_t gain) {
    if (place < variablesEnd_) {
        if (memory_.elements + gain > maxElements) {
            fail(Problem::TooManyInAll, origin().whole);
        }
        memory_.elements += gain;
    }
}

inline void Executor::noteChange(Register place, std::span<const std::int64_t> path, Change::Kind kind) {
    if (changes_ != nullptr && place < variablesEnd_) {
        changes_->push_back({place, {path.begin(), path.end()}, kind});
    }
}

Q_ALWAYS_INLINE void Executor::assign(Register place, Value value) {
    countElements(place, value.total() - registers_[place].total());
    registers_[place] = std::move(value);
    noteChange(place, {});
}

inline void Executor::dropIfTemporary(Register place) {
    if (registers_[place].hasBlock() && code_.kinds[place] == RegisterKind::Temporary) {
        registers_[place] = Value(0);
    }
}

Q_ALWAYS_INLINE Value Executor::take(Register place) {
    Value& value = registers_[place];
    if (value.hasBlock() && code_.kinds[place] == RegisterKind::Temporary) {
        return std::move(value);
    }
    return value;
}

template <bool (*Operation)(qint64, qint64, qint64&)>
void Executor::calculate() {
    qint64 result = 0;
    if (a().isInteger() && b().isInteger() && Operation(a().number(), b().number(), result)) {
        assign(now_->c, Value(result));
    } else if (now_->op == Op::Add && a().isList() && b().isList()) {
        join();
    } else if (now_->op == Op::Multiply && a().isList() && b().isInteger()) {
        repeat();
    } else {
        failToCalculate();
    }
}

void Executor::failToCalculate() const {
    requireBoth();
    const Origin& text = origin();
    if (a().isInteger() && b().isInteger()) {
        const bool byZero = b().number() == 0;
        fail(byZero ? Problem::DivisionByZero : Problem::Overflow, byZero ? text.b : text.whole);
    }
    if (now_->op == Op::Add) {
        fail(Problem::MixedJoin, a().isList() ? text.b : text.a);
    }
    if (now_->op == Op::Multiply && a().isInteger()) {
        fail(Problem::CountBeforeList, text.whole);
    }
    fail(Problem::NeedsNumber, a().isList() && now_->op != Op::Multiply ? text.a : text.b);
}

void Executor::join() {
    const std::int64_t total = a().total() + b().total();
    requireRoom(total);
    Value& result = registers_[now_->c];
    countElements(now_->c, total - result.total());
    Value left = take(now_->a);
    Value right = take(now_->b);
    // If the result replaces an operand, that is now its list's only holder, and grows in place.
    result = Value(0);
    result = lists.join(std::move(left), std::move(right));
    noteChange(now_->c, {});
}

void Executor::repeat() {
    const std::int64_t times = b().number();
    if (times < 0) {
        fail(Problem::BadRepeat, origin().b, times);
    }
    requireRoom(a().total() * std::min(times, maxElements + 1));
    assign(now_->c, lists.repeat(take(now_->a), times));
}

void Executor::copy() {
    requireA();
    assign(now_->c, take(now_->a));
}

void Executor::unassign() {
    requireA();
    assign(now_->c, Value());
}

void Executor::requireRunning() const {
    if (!a().isSet() || a().word() == 0) {
        fail(a().isSet() ? Problem::NotRunning : Problem::NoSuchModule, origin().a);
    }
}

void Executor::requireDirection() const {
    if (const std::int64_t direction = numberA(); direction < 0 || direction > 3) {
        fail(Problem::BadDirection, origin().a, direction);
    }
}

void Executor::drawRandom() {
    const std::int64_t bound = numberA();
    if (bound < 1) {
        fail(Problem::BadBound, origin().a, bound);
    }
    assign(now_->c, Value(static_cast<std::int64_t>(memory_.random.below(bound))));
}

void Executor::index() {
    if (!isIndexOf(a(), b())) {
        failForIndex(a(), origin().a, b(), origin().b);
    }
    if (code_.kinds[now_->c] == RegisterKind::Borrowed) {
        registers_[now_->c].overwrite(a().wordAt(b().number()));
        return;
    }
    Value element = a().at(b().number());
    dropIfTemporary(now_->a);
    assign(now_->c, std::move(element));
}

void Executor::length() {
    requireList(a(), &Origin::a);
    const std::int64_t count = a().length();
    dropIfTemporary(now_->a);
    assign(now_->c, Value(count));
}

void Executor::contains() {
    requireBoth();
    requireList(b(), &Origin::b);
    const bool found = b().sharesBlockWith(world_.visited()) ? world_.hasVisited(a()) : lists.contains(b(), a());
    dropIfTemporary(now_->a);
    dropIfTemporary(now_->b);
    assign(now_->c, Value(found ? 1 : 0));
}

void Executor::indexOf() {
    requireBoth();
    const Value& from = registers_[now_->d];
    if (from.isSet()) {
        requireList(a(), &Origin::a);
    }
    if (!from.isInteger()) {
        failForType(from, Problem::NeedsNumber, origin().d);
    }
    std::int64_t found = -1;
    if (!a().sharesBlockWith(world_.visited()) || world_.hasVisited(b())) {
        const std::int64_t start = from.number();
        found = start < 0 ? lists.find(a(), b(), a().length() + start, -1) : lists.find(a(), b(), start, 1);
    }
    dropIfTemporary(now_->a);
    dropIfTemporary(now_->b);
    assign(now_->c, Value(found));
}

/// That the instruction's items could be one list.
void Executor::requireListable() {
    const std::vector<Register>& items = origin().items;
    std::int64_t total = std::ssize(items);
    for (const Register place : items) {
        if (!registers_[place].isSet()) {
            fail(Problem::Unset, origin().whole);
        }
        total += registers_[place].total();
    }
    if (total > maxElements) {
        fail(Problem::TooLong, origin().whole);
    }
    for (const Register place : items) {
        requireDepth(registers_[place], 1);
    }
}

void Executor::makeList() {
    requireListable();
    const std::vector<Register>& items = origin().items;
    Value list = ListOperations::withRoom(std::ssize(items));
    for (const Register place : items) {
        lists.append(list, take(place));
    }
    lists.work += list.isPacked() ? 0 : items.size();
    assign(now_->c, std::move(list));
}

const Value& Executor::changedList() {
    // All that matters about an element of a packed list is that it is a number.
    static const Value number(0);
    indexes_.clear();
    const Value* list = &registers_[now_->c];
    for (const PathStep& step : origin().path) {
        const Value& position = registers_[step.index.place];
        if (!isIndexOf(*list, position)) {
            failForIndex(*list, step.list, position, step.index.range);
        }
        indexes_.push_back(position.number());
        list = list->isPacked() ? &number : &list->block().element(indexes_.back());
    }
    return *list;
}

template <typename Work>
void Executor::changeList(std::int64_t index, Change::Kind kind, const Work& work) {
    lists.changeWithin(registers_[now_->c], indexes_, work);
    if (changes_ != nullptr) {
        indexes_.push_back(index);
        noteChange(now_->c, indexes_, kind);
    }
}

void Executor::store() {
    requireA();
    const Value& list = changedList();
    if (!isIndexOf(list, b())) {
        failForIndex(list, origin().d, b(), origin().b);
    }
    const std::int64_t place = b().number();
    if (indexes_.empty() && list.hasJournal() &&
        lists.replaceInJournal(registers_[now_->c], static_cast<std::uint32_t>(place), a())) {
        noteChange(now_->c, {&place, 1});
        return;
    }
    requireDepth(a(), indexes_.size() + 1);
    countElements(now_->c, a().total() - (list.isPacked() ? 0 : list.block().element(place).total()));
    Value element = take(now_->a);
    changeList(place, Change::Kind::Set, [&](Value& own) { lists.replace(own, place, std::move(element)); });
}

void Executor::insert() {
    const Value& list = changedList();
    if (now_->op == Op::Append && list.isSet()) {
        // The list in brackets is made before it is joined.
        requireA();
        requireRoom(a().total() + 1);
        requireDepth(a(), 1);
        if (!list.isList()) {
            fail(Problem::MixedJoin, origin().d);
        }
    }
    requireList(list, &Origin::d);
    requireA();
    std::int64_t place = list.length();
    if (now_->op == Op::Insert) {
        if (!b().isInteger()) {
            failForType(b(), Problem::NeedsNumber, origin().b);
        }
        if (b().number() < 0 || b().number() > place) {
            fail(Problem::BadPosition, origin().b, b().number(), place);
        }
        place = b().number();
    }
    if (list.total() + a().total() >= maxElements) {
        fail(Problem::TooLong, origin().whole);
    }
    requireDepth(a(), indexes_.size() + 1);
    countElements(now_->c, a().total() + 1);
    Value element = take(now_->a);
    changeList(place, Change::Kind::Shift, [&](Value& own) { lists.insert(own, place, std::move(element)); });
}

void Executor::remove() {
    const Value& list = changedList();
    if (now_->op != Op::Remove) {
        requireFilled(list, &Origin::d);
    } else if (!isIndexOf(list, b())) {
        failForIndex(list, origin().d, b(), origin().b);
    }
    std::int64_t place = now_->op == Op::Pop ? list.length() - 1 : 0;
    if (now_->op == Op::Remove) {
        place = b().number();
    }
    Value removed;
    changeList(place, Change::Kind::Shift, [&](Value& own) { removed = lists.remove(own, place); });
    countElements(now_->c, -removed.total() - 1);
    if (code_.kinds[now_->a] != RegisterKind::Borrowed) {
        assign(now_->a, std::move(removed));
    }
}

bool Executor::equal() {
    requireBoth();
    const bool same = lists.equal(a(), b());
    dropIfTemporary(now_->a);
    dropIfTemporary(now_->b);
    return same;
}

bool Executor::isLess(const Value& left, const Value& right) const {
    if (!left.isInteger() || !right.isInteger()) {
        requireBoth();
        fail(Problem::NeedsNumber, a().isList() ? origin().a : origin().b);
    }
    return left.number() < right.number();
}

bool Executor::testType() {
    const bool is = isOfType(a(), static_cast<Type>(now_->b));
    dropIfTemporary(now_->a);
    return is;
}

bool Executor::countDown() {
    const std::int64_t count = numberA();
    if (count > 0) {
        assign(now_->a, Value(count - 1));
    }
    return count > 0;
}

const Instruction* Executor::call() {
    requireListable();
    registers_[now_->a].overwrite(returnWordOf(address() + 1));
    return now_->target;
}

void Executor::leaveModule(Register returnAddress, Register argumentRegisters) {
    registers_[returnAddress].overwrite(0);
    dropBlocks({registers_ + returnAddress + 1, argumentRegisters});
}

const Instruction* Executor::returnToCaller() {
    const Instruction& returning = *now_;
    const Instruction* const next = &code_.instructions[addressOfReturnWord(a().word())];
    leaveModule(returning.a, returning.d);
    if (next[-1].b != returning.b) {
        now_ = next - 1;
        fail(Problem::Results, origin().whole, returning.b, now_->b);
    }
    return next;
}

void Executor::print() {
    const std::size_t room = memory_.outputIsFull ? 0 : maxOutputBytes - memory_.output.size();
    line_.clear();
    for (const Register place : origin().items) {
        if ((place & Code::textFlag) != 0) {
            line_ += code_.texts[place & ~Code::textFlag];
        } else if (registers_[place].isSet()) {
            registers_[place].write(line_, room);
            dropIfTemporary(place);
        } else {
            fail(Problem::Unset, origin().whole);
        }
        line_ += ' ';
    }
    line_.resize(std::max<std::size_t>(line_.size(), 1));
    line_.back() = '\n';
    lists.work += line_.size();
    memory_.outputIsFull = line_.size() > room;
    if (!memory_.outputIsFull) {
        memory_.output.append(line_);
    }
}

const Instruction* Executor::perform(const Instruction& now) {
    now_ = &now;
    bool jumps = false;
    switch (now.op) {
    case Op::Copy: copy(); break;
    case Op::Unassign: unassign(); break;
    case Op::Release: release(registers_[now.a], memory_.elements); break;
    case Op::CheckSet: requireA(); break;
    case Op::CheckList: requireList(a(), &Origin::a); break;
    case Op::CheckFilled: requireFilled(a(), &Origin::a); break;
    case Op::CheckRunning: requireRunning(); break;
    case Op::Add: calculate<add>(); break;
    case Op::Subtract: calculate<subtract>(); break;
    case Op::Multiply: calculate<multiply>(); break;
    case Op::Divide: calculate<divide>(); break;
    case Op::Modulo: calculate<modulo>(); break;
    case Op::BitAnd: calculate<bitAnd>(); break;
    case Op::BitOr: calculate<bitOr>(); break;
    case Op::BitXor: calculate<bitXor>(); break;
    case Op::ShiftLeft: calculate<shiftLeft>(); break;
    case Op::ShiftRight: calculate<shiftRight>(); break;
    case Op::Minimum: calculate<minimum>(); break;
    case Op::Maximum: calculate<maximum>(); break;
    case Op::Absolute: calculate<absolute>(); break;
    case Op::Sign: calculate<sign>(); break;
    case Op::BitNot: calculate<bitNot>(); break;
    case Op::Not: calculate<logicalNot>(); break;
    case Op::Random: drawRandom(); break;
    case Op::Index: index(); break;
    case Op::Length: length(); break;
    case Op::Contains: contains(); break;
    case Op::IndexOf: indexOf(); break;
    case Op::MakeList: makeList(); break;
    case Op::Store: store(); break;
    case Op::Insert:
    case Op::Push:
    case Op::Append: insert(); break;
    case Op::Remove:
    case Op::Pop:
    case Op::Unqueue: remove(); break;
    case Op::Jump: jumps = true; break;
    case Op::JumpIfEqual: jumps = equal(); break;
    case Op::JumpIfNotEqual: jumps = !equal(); break;
    case Op::JumpIfLess: jumps = isLess(a(), b()); break;
    case Op::JumpIfNotLess: jumps = !isLess(a(), b()); break;
    case Op::JumpIfGreater: jumps = isLess(b(), a()); break;
    case Op::JumpIfNotGreater: jumps = !isLess(b(), a()); break;
    case Op::JumpIfZero: jumps = numberA() == 0; break;
    case Op::JumpIfNotZero: jumps = numberA() != 0; break;
    case Op::JumpIfIs: jumps = testType(); break;
    case Op::JumpIfIsNot: jumps = !testType(); break;
    case Op::EnterRepeat: jumps = !countDown(); break;
    case Op::Repeat: jumps = countDown(); break;
    case Op::Call: return call();
    case Op::Return: return returnToCaller();
    case Op::Print: print(); break;
    case Op::CountWork: lists.work += instructionsPerCount; break;
    case Op::Move: requireDirection(); return nullptr;
    case Op::End: return nullptr;
    }
    return jumps ? now.target : &now + 1;
}

} // namespace tenprint::maze
