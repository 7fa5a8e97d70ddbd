#include "app/ide/debugger/run/run_controller.h"
#include "core/languages/basic/basic_language.h"
#include "tests/window/monkey/monkey.h"
#include "tests/window/window_test.h"

#include <QTest>

namespace tenprint::tests {

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowStillWorksAfterRandomUse() {
        const QStringList options = qEnvironmentVariable("TENPRINT_MONKEY", "10,1500").split(',');
        Driver driver;
        Monkey monkey(driver, options.value(0).toUInt());
        monkey.play(options.value(1).toInt());
        if (qEnvironmentVariableIsSet("TENPRINT_MONKEY")) {
            for (const QString& name : monkey.uses().keys(0)) {
                qInfo() << "Seen but not used:" << name;
            }
        }

        ide::RunController& runs = driver.workbench().runs();
        const debug::RunSetup setup{.program = {basicLanguage(), {{"after.bas", "10 A=6*7:END"}}, {}}};
        runs.setBreakpoints({});
        runs.open(setup, {.step = 1});
        QTRY_COMPARE(runs.machine()->evaluate("A").text, "42");
    }
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<MonkeyTest>());
    return tests;
}

} // namespace tenprint::tests

#include "monkey_test.moc"
