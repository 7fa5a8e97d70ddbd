#include "core/maze/engine/emitter.h"
#include "core/maze/syntax/linker.h"

#include <numeric>

namespace tenprint::maze {

namespace {

class ModuleCompiler {
public:
    ModuleCompiler(CompiledProgram& program, int number, Emitter& emitter)
        : program_(program),
          module_(program.modules[number]),
          layout_(program.layouts[number]),
          emitter_(emitter),
          isMain_(number == 0),
          skips_(module_.statements.size()),
          exits_(module_.statements.size()) {
        emitter_.enter(module_, scopeOf(program, number));
    }

    void compile() {
        layout_.entry = emitter_.here();
        for (int index = 0; index < std::ssize(module_.statements); ++index) {
            compileStatement(index);
        }
        emitter_.begin(layout_.firstStatement, 1, false);
        emitter_.emit(isMain_ ? Op::End : Op::Return, {}, {emitter_.addList({})}, {}, 0);
    }

private:
    StatementLayout& layoutOf(int index) { return program_.statements[layout_.firstStatement + index]; }

    void begin(int index, bool isStep) {
        emitter_.begin(layout_.firstStatement + index, module_.statements[index].line, isStep);
    }

    Address jump() { return emitter_.emit(Op::Jump, {}, {}, {}, 0); }

    void compileStatement(int index) {
        const Statement& statement = module_.statements[index];
        if (statement.kind == StatementKind::ElseIf || statement.kind == StatementKind::Else) {
            exits_[statement.head].push_back(jump());
            emitter_.land(std::exchange(skips_[statement.head], {}));
        }
        layoutOf(index).entry = emitter_.here();
        begin(index, statement.isStep());
        switch (statement.kind) {
        case StatementKind::Assign:
        case StatementKind::Update:
        case StatementKind::Random: assign(statement); break;
        case StatementKind::Delete: emitter_.change(Op::Delete, statement.range, statement.targets.front(), 0); break;
        case StatementKind::If:
        case StatementKind::While: skips_[index] = emitter_.jumpIf(statement.value, false); break;
        case StatementKind::ElseIf: skips_[statement.head] = emitter_.jumpIf(statement.value, false); break;
        case StatementKind::Else: break;
        case StatementKind::RepeatVariable:
        case StatementKind::RepeatCount: enterRepeat(index); break;
        case StatementKind::EndIf:
        case StatementKind::EndRep:
        case StatementKind::EndWhile: endBlock(statement); break;
        case StatementKind::Break: exits_[statement.loop].push_back(jump()); break;
        case StatementKind::Print: withArguments(Op::Print, statement); break;
        case StatementKind::Return: withArguments(Op::Return, statement); break;
        case StatementKind::Move:
            emitter_.emit(Op::Move, statement.range, emitter_.value(statement.value), {}, 0);
            break;
        case StatementKind::Call: call(statement); break;
        }
    }

    void assign(const Statement& statement) {
        const NodeId target = statement.targets.front();
        const bool isPlain = module_.nodes[target].kind == NodeKind::Variable;
        const std::optional<Register> into = isPlain ? std::optional(emitter_.variable(target)) : std::nullopt;
        Emitter::Operand result;
        if (statement.kind == StatementKind::Random) {
            result.place = into ? *into : emitter_.temporary();
            emitter_.emit(Op::Random, statement.range, emitter_.value(statement.value), {}, result.place);
        } else {
            result = emitter_.value(statement.value, into);
        }
        if (!isPlain) {
            emitter_.check(result);
            emitter_.change(Op::Store, statement.range, target, result.place);
        }
    }

    void withArguments(Op op, const Statement& statement) {
        emitter_.emit(op, statement.range, {emitter_.values(statement.arguments)}, {}, 0);
    }

    void call(const Statement& statement) {
        emitter_.list(statement.arguments, statement.range, program_.layouts[statement.callee].arguments);
        std::vector<Register> results;
        results.reserve(statement.targets.size());
        for (const NodeId target : statement.targets) {
            results.push_back(emitter_.variable(target));
        }
        emitter_.emit(Op::Call, statement.range, {}, {emitter_.addList(std::move(results))}, statement.callee);
    }

    void enterRepeat(int index) {
        const Statement& statement = module_.statements[index];
        const Emitter::Operand counter = statement.kind == StatementKind::RepeatVariable
                                             ? emitter_.value(statement.value)
                                             : emitter_.value(statement.value, emitter_.addRegister(Value(0)));
        layoutOf(index).counter = counter.place;
        skips_[index] = {emitter_.emit(Op::EnterRepeat, counter.range, counter, {}, 0)};
    }

    void endBlock(const Statement& end) {
        const Address body = layoutOf(end.head + 1).entry;
        if (end.kind == StatementKind::EndWhile) {
            // The test is compiled again here, which saves a jump in each round.
            layoutOf(end.head).retest = emitter_.here();
            begin(end.head, true);
            emitter_.land(emitter_.jumpIf(module_.statements[end.head].value, true), body);
        } else if (end.kind == StatementKind::EndRep) {
            const Range range = module_.nodes[module_.statements[end.head].value].range;
            begin(end.head, true);
            layoutOf(end.head).retest = emitter_.emit(Op::Repeat, range, {layoutOf(end.head).counter, range}, {}, body);
        }
        emitter_.land(skips_[end.head]);
        emitter_.land(exits_[end.head]);
    }

    CompiledProgram& program_;
    const Module& module_;
    ModuleLayout& layout_;
    Emitter& emitter_;
    bool isMain_;
    std::vector<Emitter::Jumps> skips_; ///< By a block's first line: jumps past the body that is being compiled.
    std::vector<Emitter::Jumps> exits_; ///< Likewise: jumps past the whole block.
};

void layOut(CompiledProgram& program) {
    for (int number = 0; number < std::ssize(program.modules); ++number) {
        const Module& module = program.modules[number];
        program.layouts.push_back({static_cast<debug::StatementId>(program.statements.size()), program.variablesEnd});
        program.variablesEnd += module.variables.size();
        for (int index = 0; index < std::ssize(module.statements); ++index) {
            program.statements.push_back({number, index});
        }
    }
    program.argumentsEnd = program.variablesEnd;
    for (ModuleLayout& layout : program.layouts) {
        layout.arguments = program.argumentsEnd++;
    }
}

} // namespace

Scope scopeOf(const CompiledProgram& program, int module) {
    Scope scope{std::vector<Register>(program.modules[module].variables.size()), program.layouts[module].arguments};
    std::iota(scope.variables.begin(), scope.variables.end(), program.layouts[module].firstVariable);
    return scope;
}

std::shared_ptr<const CompiledProgram> compile(const Program& program) {
    LinkedModules linked = link(program);
    const auto compiled = std::make_shared<CompiledProgram>();
    compiled->modules = std::move(linked.modules);
    layOut(*compiled);
    Emitter emitter(compiled->code, compiled->unsetRegister() + 1);
    for (const ModuleLayout& layout : compiled->layouts) {
        compiled->code.registers[layout.arguments] = Value::emptyList();
    }
    if (!linked.errors.empty()) {
        compiled->error = linked.errors.front();
        return compiled;
    }
    for (int number = 0; number < std::ssize(compiled->modules); ++number) {
        ModuleCompiler(*compiled, number, emitter).compile();
    }
    return compiled;
}

std::optional<Error> errorOf(const CompiledProgram& program) {
    return program.error;
}

Code compileExpression(const CompiledProgram& program, const Module& module, int line, NodeId expression, Scope scope) {
    Code code;
    Emitter emitter(code, program.unsetRegister() + 1);
    emitter.enter(module, std::move(scope));
    emitter.begin(0, line, false);
    emitter.emit(Op::End, {}, emitter.value(expression, emitter.temporary()), {}, 0);
    return code;
}

} // namespace tenprint::maze
