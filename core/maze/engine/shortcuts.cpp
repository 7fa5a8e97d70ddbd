#include "core/maze/engine/shortcuts.h"

#include "core/maze/engine/list_cases.h"

#include <algorithm>
#include <array>
#include <functional>

namespace tenprint::maze {

namespace cases {

namespace {

/// How many calls deep a slice may go.
constexpr std::int64_t instructionsPerSlice = 4096;
static_assert(instructionsPerSlice / instructionsPerCount > mostStepsInARow + 1);

const Instruction* leaveToExecutor(const Instruction* now, Value* /*registers*/, ShortcutContext& context,
                                   std::int64_t stepsLeft) {
    context.stepsLeft = stepsLeft;
    return now;
}

Q_ALWAYS_INLINE const Instruction* jumpTo(const Instruction* target, Value* registers, ShortcutContext& context,
                                          std::int64_t stepsLeft) {
    return Q_LIKELY(stepsLeft >= 0) ? target->shortcut(target, registers, context, stepsLeft)
                                    : leaveToExecutor(target, registers, context, stepsLeft);
}

/// Which operand of an instruction is the result of the one before it.
enum class Link { None, A, B };

template <Case Run, Link From = Link::None, bool IsFallback = false>
struct Part {
    static constexpr Case run = Run;
    static constexpr Link link = From;
    static constexpr bool isFallback = IsFallback;
};

/// A value that counts no reference.
union Uncounted {
    explicit Uncounted(Word word) : value() { value.overwrite(word); }
    Uncounted(const Uncounted&) = delete;
    // NOLINTNEXTLINE(modernize-use-equals-default): that would be deleted in a union.
    ~Uncounted() {}

    Value value;
};

template <typename Current>
Q_ALWAYS_INLINE Flow runPart(Now now, Word lastResult) {
    Uncounted fresh(lastResult);
    now.freshA = Current::link == Link::A ? &fresh.value : nullptr;
    now.freshB = Current::link == Link::B ? &fresh.value : nullptr;
    return Current::run(now);
}

template <typename First, typename... Rest>
Q_ALWAYS_INLINE const Instruction* runParts(const Instruction* now, Value* registers, ShortcutContext& context,
                                            std::int64_t stepsLeft, Word lastResult) {
    const Now operands{*now, registers, context};
    switch (runPart<First>(operands, lastResult)) {
    case Flow::Next: break;
    case Flow::Jump: return jumpTo(now->target, registers, context, stepsLeft + now->stepsSaved);
    case Flow::Return: {
        const Instruction* const target = returnTarget(operands);
        operands.a().overwrite(0);
        return jumpTo(target, registers, context, stepsLeft - target->stepsAhead);
    }
    case Flow::Declined:
        return (First::isFallback ? leaveToExecutor : now->fallback)(now, registers, context, stepsLeft);
    }
    if constexpr (sizeof...(Rest) > 0) {
        constexpr bool isLinked = std::array{Rest::link...}.front() != Link::None;
        return runParts<Rest...>(now + 1, registers, context, stepsLeft, isLinked ? operands.c().word() : 0);
    } else {
        return now[1].shortcut(now + 1, registers, context, stepsLeft);
    }
}

/// For one instruction, or for several in a row, which saves finding each one's own shortcut.
template <typename... Parts>
const Instruction* shortcutOf(const Instruction* now, Value* registers, ShortcutContext& context,
                              std::int64_t stepsLeft) {
    return runParts<Parts...>(now, registers, context, stepsLeft, 0);
}

template <Case Only>
constexpr Shortcut fallbackOf = shortcutOf<Part<Only, Link::None, true>>;

/// What a case needs of an instruction besides its operation.
enum Need : unsigned {
    Nothing = 0,
    BorrowsResult = 1 << 0,
    ListStays = 1 << 1, ///< `a` is no temporary, which would have to be dropped.
    LikelyPacked = 1 << 2,
    ConstantDivisor = 1 << 3,
    TwoItems = 1 << 4,
    ThreeItems = 1 << 5,
    WholeVariable = 1 << 6, ///< It changes the variable's own list.
    InnerList = 1 << 7,     ///< It changes a list that one index leads to.
    DropsElement = 1 << 8,
    FewArguments = 1 << 9,
    SearchedListStays = 1 << 10,
};

template <typename Run>
struct Row {
    Op op;
    unsigned needs;
    Run run;
};

/// The number of rows if none fits.
template <typename Rows>
constexpr std::size_t firstFittingRow(const Rows& rows, Op op, unsigned met) {
    return std::ranges::find_if(rows, [&](const auto& row) { return row.op == op && (row.needs & ~met) == 0; }) -
           rows.begin();
}

/// The first row that fits an instruction is its case. Every two of the commonest have a shortcut together.
constexpr std::size_t rowsThatLead = 20; ///< These only read `a` and `b`, so they can be linked too.
constexpr std::size_t rowsThatFollow = 28;
constexpr auto usualRows = std::to_array<Row<Case>>({
    {Op::Add, Nothing, onWords<add>},
    {Op::Subtract, Nothing, onWords<subtract>},
    {Op::JumpIfLess, Nothing, compareNumbers<std::less<>>},
    {Op::JumpIfNotLess, Nothing, compareNumbers<std::greater_equal<>>},
    {Op::JumpIfGreater, Nothing, compareNumbers<std::greater<>>},
    {Op::JumpIfNotGreater, Nothing, compareNumbers<std::less_equal<>>},
    {Op::JumpIfEqual, Nothing, compareNumbers<std::equal_to<>>},
    {Op::JumpIfNotEqual, Nothing, compareNumbers<std::not_equal_to<>>},
    {Op::JumpIfZero, Nothing, jumpIfZero<true>},
    {Op::Multiply, Nothing, onWords<multiply, 1>},
    {Op::Modulo, ConstantDivisor, divideByConstant<true>},
    {Op::Modulo, Nothing, onWords<modulo>},
    {Op::Divide, ConstantDivisor, divideByConstant<false>},
    {Op::Copy, Nothing, copyNumber},
    {Op::Index, BorrowsResult | LikelyPacked, readElement<true, true>},
    {Op::Index, BorrowsResult, readElement<true, false>},
    {Op::Index, ListStays, readElement<false, true>},
    {Op::Length, ListStays, readLength},
    {Op::Store, WholeVariable, storeNumber<false>},
    {Op::Store, InnerList, storeNumber<true>},

    {Op::JumpIfNotZero, Nothing, jumpIfZero<false>},
    {Op::Jump, Nothing, alwaysJump},
    {Op::EnterRepeat, Nothing, countDown<false>},
    {Op::Repeat, Nothing, countDown<true>},
    {Op::Call, FewArguments, callWithNumbers},
    {Op::Return, FewArguments, returnFromNumbers},
    {Op::CheckList, Nothing, checkList},
    {Op::BitAnd, Nothing, onWords<bitAnd>},

    {Op::Divide, Nothing, onWords<doubled<divide>>},
    {Op::BitOr, Nothing, onWords<bitOr>},
    {Op::BitXor, Nothing, onWords<bitXor>},
    {Op::ShiftLeft, Nothing, onWords<doubled<shiftLeft>>},
    {Op::ShiftRight, Nothing, onWords<doubled<shiftRight>>},
    {Op::Minimum, Nothing, onWords<minimum>},
    {Op::Maximum, Nothing, onWords<maximum>},
    {Op::Absolute, Nothing, onWords<absolute>},
    {Op::Sign, Nothing, onWords<doubled<sign>>},
    {Op::BitNot, Nothing, onWords<doubled<bitNot>>},
    {Op::Not, Nothing, onWords<doubled<logicalNot>>},
    {Op::Push, WholeVariable, pushNumber},
    {Op::Append, WholeVariable, pushNumber},
    {Op::Random, Nothing, drawRandom},
    {Op::CheckRunning, Nothing, checkRunning},
});

/// What is tried when the usual case has declined, or there is none.
constexpr auto fallbackRows = std::to_array<Row<Shortcut>>({
    {Op::Copy, Nothing, fallbackOf<copyValue>},
    {Op::Modulo, Nothing, fallbackOf<onWords<modulo>>},
    {Op::Divide, Nothing, fallbackOf<onWords<doubled<divide>>>},
    {Op::Index, BorrowsResult, fallbackOf<copyElement<true>>},
    {Op::Index, ListStays, fallbackOf<copyElement<false>>},
    {Op::MakeList, TwoItems, fallbackOf<makePackedList<2>>},
    {Op::MakeList, ThreeItems, fallbackOf<makePackedList<3>>},
    {Op::Store, WholeVariable, fallbackOf<storeValue<false>>},
    {Op::Store, InnerList, fallbackOf<storeValue<true>>},
    {Op::Push, WholeVariable, fallbackOf<pushValue<false>>},
    {Op::Push, InnerList, fallbackOf<pushValue<true>>},
    {Op::Append, WholeVariable, fallbackOf<pushValue<false>>},
    {Op::Append, InnerList, fallbackOf<pushValue<true>>},
    {Op::Remove, WholeVariable | DropsElement, fallbackOf<removeAtEnd<Op::Remove, false>>},
    {Op::Remove, WholeVariable, fallbackOf<removeAtEnd<Op::Remove, true>>},
    {Op::Pop, WholeVariable | DropsElement, fallbackOf<removeAtEnd<Op::Pop, false>>},
    {Op::Pop, WholeVariable, fallbackOf<removeAtEnd<Op::Pop, true>>},
    {Op::Unqueue, WholeVariable | DropsElement, fallbackOf<removeAtEnd<Op::Unqueue, false>>},
    {Op::Unqueue, WholeVariable, fallbackOf<removeAtEnd<Op::Unqueue, true>>},
    {Op::Contains, SearchedListStays, fallbackOf<searchQuickly>},
    {Op::JumpIfEqual, Nothing, fallbackOf<comparePacked<true>>},
    {Op::JumpIfNotEqual, Nothing, fallbackOf<comparePacked<false>>},
    {Op::JumpIfIs, Nothing, fallbackOf<testType<true>>},
    {Op::JumpIfIsNot, Nothing, fallbackOf<testType<false>>},
    {Op::Release, Nothing, fallbackOf<releaseList>},
    {Op::Call, Nothing, fallbackOf<callWithLists>},
    {Op::Return, Nothing, fallbackOf<returnFromLists>},
});

constexpr std::size_t rowOf(Op op, unsigned met) {
    return firstFittingRow(usualRows, op, met);
}

template <std::size_t Number, Link From = Link::None>
using PartOfRow = Part<usualRows[Number].run, From>;

/// For each row of the first `Count`: the shortcut for some parts and then that row.
template <std::size_t Count, Link From, typename... Before>
constexpr auto endings = []<std::size_t... Number>(std::index_sequence<Number...>) {
    return std::array<Shortcut, Count>{shortcutOf<Before..., PartOfRow<Number, From>>...};
}(std::make_index_sequence<Count>());

constexpr auto singles = endings<usualRows.size(), Link::None>;
constexpr auto pairs = []<std::size_t... Number>(std::index_sequence<Number...>) {
    return std::array{endings<rowsThatFollow, Link::None, PartOfRow<Number>>...};
}(std::make_index_sequence<rowsThatLead>());

/// One or two instructions, with a shortcut for each leading row that takes the last one's result.
struct Opening {
    int length = 1;
    std::size_t first = 0;
    std::size_t second = 0;
    Link link = Link::None; ///< Into the second.
    std::array<Shortcut, rowsThatLead> intoA;
    std::array<Shortcut, rowsThatLead> intoB;
};

template <std::size_t First>
constexpr Opening openingOfOne{1,
                               First,
                               0,
                               Link::None,
                               endings<rowsThatLead, Link::A, PartOfRow<First>>,
                               endings<rowsThatLead, Link::B, PartOfRow<First>>};

template <std::size_t First, Link From, std::size_t Second>
constexpr Opening openingOfTwo{2,
                               First,
                               Second,
                               From,
                               endings<rowsThatLead, Link::A, PartOfRow<First>, PartOfRow<Second, From>>,
                               endings<rowsThatLead, Link::B, PartOfRow<First>, PartOfRow<Second, From>>};

constexpr std::size_t elementRow = rowOf(Op::Index, BorrowsResult);
constexpr std::size_t packedElementRow = rowOf(Op::Index, BorrowsResult | LikelyPacked);
constexpr std::array openings{
    openingOfOne<rowOf(Op::Add, Nothing)>,
    openingOfOne<rowOf(Op::Subtract, Nothing)>,
    openingOfOne<rowOf(Op::Multiply, Nothing)>,
    openingOfOne<rowOf(Op::Modulo, ConstantDivisor)>,
    openingOfOne<elementRow>,
    openingOfOne<packedElementRow>,
    openingOfTwo<rowOf(Op::Add, Nothing), Link::B, elementRow>,      // a[i + 1]
    openingOfTwo<rowOf(Op::Subtract, Nothing), Link::B, elementRow>, // a[i - 1]
    openingOfTwo<elementRow, Link::A, elementRow>,                   // grid[y][x]
    openingOfTwo<elementRow, Link::A, packedElementRow>,             // cells[i][0]
    // The ends of loops.
    openingOfTwo<rowOf(Op::Store, WholeVariable), Link::None, rowOf(Op::Add, Nothing)>,
    openingOfTwo<rowOf(Op::Store, WholeVariable), Link::None, rowOf(Op::Subtract, Nothing)>,
    openingOfTwo<rowOf(Op::Add, Nothing), Link::None, rowOf(Op::Add, Nothing)>,
};

/// The constant in a register, if it is a small integer, and otherwise -1.
std::int64_t constantIn(const Code& code, Register place) {
    return place < code.kinds.size() && code.kinds[place] == RegisterKind::Constant && code.registers[place].isSmall()
               ? code.registers[place].number()
               : -1;
}

unsigned needsMetBy(const Code& code, std::size_t address) {
    const Instruction& instruction = code.instructions[address];
    const Origin& origin = code.origins[address];
    const auto isKind = [&](Register place, RegisterKind kind) {
        return place < code.kinds.size() && code.kinds[place] == kind;
    };
    const auto metIf = [](bool isMet, Need need) { return isMet ? need : Nothing; };
    const std::int64_t b = constantIn(code, instruction.b);
    return metIf(isKind(instruction.c, RegisterKind::Borrowed), BorrowsResult) |
           metIf(!isKind(instruction.a, RegisterKind::Temporary), ListStays) |
           metIf(!isKind(instruction.b, RegisterKind::Temporary), SearchedListStays) |
           metIf((b >= 0 && b < Value::maxPacked) || instruction.a < allSenses().size(), LikelyPacked) |
           metIf(b > 0 && b <= INT32_MAX, ConstantDivisor) | metIf(origin.items.size() == 2, TwoItems) |
           metIf(origin.items.size() == 3, ThreeItems) | metIf(origin.path.empty(), WholeVariable) |
           metIf(origin.path.size() == 1, InnerList) |
           metIf(isKind(instruction.a, RegisterKind::Borrowed), DropsElement) |
           metIf(instruction.d <= leastArgumentRegisters, FewArguments);
}

std::int64_t stepsPerSliceOf(const Code& code) {
    std::int64_t inStep = 0;
    std::int64_t longestStep = 1;
    for (const Instruction& instruction : code.instructions) {
        inStep = instruction.steps != 0 || instruction.op == Op::End ? 1 : inStep + 1;
        longestStep = std::max(longestStep, inStep);
    }
    return instructionsPerSlice / std::min<std::int64_t>(longestStep, instructionsPerCount);
}

/// Goes through the code from its end, and groups the instructions so that the way on from each is the cheapest.
class ShortcutChooser {
public:
    explicit ShortcutChooser(Code& code)
        : code_(code), rows_(code.instructions.size() + 2, usualRows.size()), costs_(rows_.size() + 1) {}

    void run() {
        for (std::size_t address = code_.instructions.size(); address-- > 0;) {
            chooseCases(address);
            chooseGroup(address);
        }
    }

private:
    void chooseCases(std::size_t address) {
        Instruction& instruction = code_.instructions[address];
        const unsigned met = needsMetBy(code_, address);
        const std::size_t fallback = firstFittingRow(fallbackRows, instruction.op, met);
        const std::size_t row = rows_[address] = rowOf(instruction.op, met);
        instruction.isATemporary = (met & ListStays) == 0;
        instruction.fallback = fallback < fallbackRows.size() ? fallbackRows[fallback].run : leaveToExecutor;
        instruction.shortcut = row < usualRows.size() ? singles[row] : instruction.fallback;
        if (row < usualRows.size() && usualRows[row].needs == ConstantDivisor) {
            prepareDivision(instruction, static_cast<std::uint32_t>(constantIn(code_, instruction.b)));
        }
    }

    /// Only for an instruction that comes after one with a result.
    Link linkInto(std::size_t address) const {
        if (rows_[address] >= rowsThatLead) {
            return Link::None;
        }
        const Instruction& instruction = code_.instructions[address];
        const Register result = code_.instructions[address - 1].c;
        if (instruction.a == result) {
            return Link::A;
        }
        return instruction.b == result ? Link::B : Link::None;
    }

    bool opens(const Opening& opening, std::size_t address) const {
        return rows_[address] == opening.first &&
               (opening.length == 1 || (rows_[address + 1] == opening.second &&
                                        (opening.link == Link::None || linkInto(address + 1) == opening.link)));
    }

    /// Each shortcut costs 1, and each link saves about as much.
    void chooseGroup(std::size_t address) {
        costs_[address] = 1 + costs_[address + 1];
        const auto offer = [&](Shortcut shortcut, std::size_t length, int links) {
            if (const int cost = 1 - links + costs_[address + length]; cost <= costs_[address]) {
                costs_[address] = cost;
                code_.instructions[address].shortcut = shortcut;
            }
        };
        if (rows_[address] < rowsThatLead && rows_[address + 1] < rowsThatFollow) {
            offer(pairs[rows_[address]][rows_[address + 1]], 2, 0);
        }
        for (const Opening& opening : openings) {
            const std::size_t last = address + opening.length;
            if (const Link link = opens(opening, address) ? linkInto(last) : Link::None; link != Link::None) {
                offer((link == Link::A ? opening.intoA : opening.intoB)[rows_[last]], opening.length + 1,
                      opening.link == Link::None ? 1 : 2);
            }
        }
    }

    Code& code_;
    std::vector<std::size_t> rows_;
    std::vector<int> costs_;
};

} // namespace

} // namespace cases

void chooseShortcuts(Code& code) {
    cases::ShortcutChooser(code).run();
    code.stepsPerSlice = cases::stepsPerSliceOf(code);
}

} // namespace tenprint::maze
