#include "core/languages/maze/maze_language.h"
#include "tests/window/editor/editor_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QTest>

namespace tenprint::tests {

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typing_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const char* command, const char* keys, const char* text) {
            QTest::newRow(name) << QString(command) << QString(keys) << QString(text);
        };
        row("capitals", "new-basic", "10 print \"Hi\";a:rem Or so", "10 PRINT \"Hi\";A:REM Or so");
        row("numbers", "new-basic", "x=1\nnext\nend", "10 X=1\n20 NEXT\n30 END");
        row("own numbers", "new-basic", "10 x=1\n15 y=2", "10 X=1\n15 Y=2");
        row("empty line", "new-basic", "10 end\n\n", "10 END\n");
        row("blocks", "new-maze", "if x == 1\nwhile y\ny -= 1\nendwhile\nelse\nelsewhere = 2\nendif\n",
            "IF x == 1\n    WHILE y\n        y -= 1\n    ENDWHILE\nELSE\n    elsewhere = 2\nENDIF\n");
        row("senses", "new-maze", "maze.move(maze.can_move.length-1)", "MAZE.MOVE(MAZE.CAN_MOVE.LENGTH-1)");
        row("names that begin as keywords", "new-maze", "index = iffy # if not", "index = iffy # if not");
    }

    void typing() {
        QFETCH(QString, command);
        QFETCH(QString, keys);
        EditorDriver driver;
        driver.press(command);
        driver.type(keys);
        QTEST(driver.text(), "text");
    }

    void numbersFitBetweenLinesAndCanBeSwitchedOff() {
        EditorDriver driver;
        driver.start("10 A=1\n20 B=2");
        driver.moveTo(1, 7);
        driver.type("\nc=3");
        QCOMPARE(driver.text(), "10 A=1\n15 C=3\n20 B=2");
        driver.press("automaticNumbers");
        driver.type("\nd");
        QCOMPARE(driver.text(), "10 A=1\n15 C=3\nD\n20 B=2");
    }

    void aLowerCaseListingKeepsItsConvention() {
        EditorDriver driver;
        driver.start("10 print \"MN\"");
        driver.moveTo(1, 99);
        driver.type("\ngoto 10\n");
        driver.paste("30 PRINT \"HI\"");
        QCOMPARE(driver.text(), "10 print \"MN\"\n20 goto 10\n30 print \"hi\"");
        driver.press("capitals");
        QCOMPARE(driver.text(), "10 PRINT \"╲╱\"\n20 GOTO 10\n30 PRINT \"HI\"");
    }

    void pastedListingsKeepTheirMeaning() {
        EditorDriver driver;
        driver.type("10 end\n");
        driver.paste("20 print \"MN\":pO 1024,1\r\n30 print \"");
        driver.paste("Hello world");
        QCOMPARE(driver.text(), "10 END\n20 PRINT \"╲╱\":POKE 1024,1\n30 PRINT \"Hello world");
    }

    void colorsFollowTheTokensPastWideCharacters() {
        EditorDriver driver;
        driver.start("10 PRINT \"╲🭰£\":GOTO 10");
        ide::CodeEditor& editor = driver.editor();
        const auto styleAt = [&](int column) {
            return editor.send(QsciScintilla::SCI_GETSTYLEAT, editor.positionOf(1, column));
        };
        QTRY_VERIFY(styleAt(4) != 0);
        QVERIFY(styleAt(15) != styleAt(4));
        QCOMPARE(styleAt(15), styleAt(10));
        QVERIFY(styleAt(16) != styleAt(10));
        QCOMPARE(styleAt(17), styleAt(4));
    }

    void renumberingMendsJumpsInOneStepAndKeepsBreakpoints() {
        EditorDriver driver;
        const QString before = "1 GOSUB 7:ON X GOTO 1,2\n2 END\n7 IF X THEN 2\n8 RETURN";
        const auto id = driver.start(before);
        driver.tabs().addBreakpoint(id, "test.bas", 3);
        driver.onDialog([&](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("renumberFirst")->setValue(63'990);
            dialog.accept();
            QVERIFY(dialog.isVisible());
            QVERIFY(dialog.findChild<QLabel*>("renumberMessage")->text().contains("63999"));
            driver.screenshot("renumber", &dialog);
            dialog.findChild<QSpinBox*>("renumberFirst")->setValue(100);
            dialog.accept();
        });
        driver.press("renumber");
        QCOMPARE(driver.text(), "100 GOSUB 120:ON X GOTO 100,110\n110 END\n120 IF X THEN 110\n130 RETURN");
        QCOMPARE(driver.tabs().breakpoints(id).at(0).line, 3);
        driver.press("undo");
        QCOMPARE(driver.text(), before);
        QCOMPARE(driver.tabs().breakpoints(id).at(0).line, 3);
    }

    void onlySelectedLinesAreRenumbered() {
        EditorDriver driver;
        driver.start("1 GOTO 6\n5 END\n6 GOTO 5\n90 END");
        driver.editor().setSelection(1, 0, 3, 0);
        driver.onDialog([](QDialog& dialog) { dialog.accept(); });
        driver.press("renumber");
        QCOMPARE(driver.text(), "1 GOTO 15\n5 END\n15 GOTO 5\n90 END");
    }

    void jumpsCanBeFollowedBothWays() {
        EditorDriver driver;
        driver.start("10 GOSUB 30\n20 GOTO 30\n30 RETURN");
        driver.moveTo(1, 12);
        driver.key(Qt::Key_F12);
        QCOMPARE(driver.tabs().cursorPlace()->line, 3);
        driver.press("findUses");
        const QList<QAction*> uses = driver.find<QMenu>("uses").actions();
        QCOMPARE(uses.size(), 2);
        QCOMPARE(uses[1]->text(), "20 GOTO 30");
        uses[1]->trigger();
        QCOMPARE(driver.tabs().cursorPlace()->line, 2);
    }

    void renamingRefusesANameThatWouldBreakTheProgram() {
        EditorDriver driver;
        driver.start("10 X=1:PRINT X;\"X\"");
        driver.moveTo(1, 5);
        const auto answer = [&](const QString& name) {
            driver.onDialog([name](QDialog& dialog) {
                qobject_cast<QInputDialog*>(&dialog)->setTextValue(name);
                dialog.accept();
            });
        };
        answer("SCORE");
        driver.onMessage(QMessageBox::Ok);
        answer("LIVES");
        driver.press("rename");
        QVERIFY(driver.lastMessage().contains("OR"));
        QCOMPARE(driver.text(), "10 LIVES=1:PRINT LIVES;\"X\"");
    }

    void completionTakesTabButNotEnter() {
        EditorDriver driver;
        driver.type("10 lives=1:re");
        QVERIFY(driver.find<QListWidget>("completions").isVisible());
        driver.screenshot("completion");
        driver.type("\npri");
        driver.key(Qt::Key_Tab);
        driver.type(" li");
        driver.key(Qt::Key_Down);
        driver.key(Qt::Key_Down);
        driver.type("\n");
        driver.type(";\"re{hom");
        driver.key(Qt::Key_Tab);
        QCOMPARE(driver.text(), "10 LIVES=1:RE\n20 PRINT LIVES;\"re{home}");

        driver.press("new-maze");
        driver.type("n = maze.can");
        driver.key(Qt::Key_Tab);
        driver.type(".le");
        driver.key(Qt::Key_Tab);
        QCOMPARE(driver.text(), "n = MAZE.CAN_MOVE.LENGTH");
    }

    void findGoesRoundAndReplaceAllIsOneStep() {
        EditorDriver driver;
        driver.start("10 PRINT \"╲ a.b\"\n20 PRINT \"A.B AxB\"");
        driver.press("replace");
        auto& wanted = driver.find<QLineEdit>("findText");
        QTest::keyClicks(&wanted, "a.b");
        const auto& count = driver.find<QLabel>("findCount");
        QCOMPARE(count.text(), "1 of 2");
        QTest::keyClick(&wanted, Qt::Key_Return);
        QCOMPARE(count.text(), "2 of 2");
        QTest::keyClick(&wanted, Qt::Key_Return);
        QCOMPARE(count.text(), "1 of 2");
        driver.find<QLineEdit>("replaceText").setText("╱A.B");
        driver.screenshot("find");
        driver.click("replaceAll");
        QCOMPARE(driver.text(), "10 PRINT \"╲ ╱A.B\"\n20 PRINT \"╱A.B AxB\"");
        driver.press("undo");
        QCOMPARE(driver.text(), "10 PRINT \"╲ a.b\"\n20 PRINT \"A.B AxB\"");
    }

    void mazeBlocksIndentAndFoldAndAMarkUnfoldsThem() {
        EditorDriver driver;
        const auto id = driver.start("IF 1\nMAZE.MOVE(1)\n   ENDIF", "test.maze");
        driver.press("indent");
        QCOMPARE(driver.text(), "IF 1\n    MAZE.MOVE(1)\nENDIF");
        driver.editor().foldAll();
        QCOMPARE(driver.editor().send(QsciScintilla::SCI_GETLINEVISIBLE, 1), 0);
        driver.tabs().setMark(ide::RunPointer::CurrentStatement, id, {"test.maze", 2, 5, 12});
        QCOMPARE(driver.editor().send(QsciScintilla::SCI_GETLINEVISIBLE, 1), 1);
    }

    void editingAFoldedBlockLeavesNoLineHidden() {
        EditorDriver driver;
        const QString text = "x = 1\nIF 1\n    MAZE.MOVE(1)\nENDIF";
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Delete, Qt::Key_NumberSign}) {
            driver.start(text, "test.maze");
            driver.editor().foldAll();
            const int column = key == Qt::Key_NumberSign ? 0 : 4;
            driver.editor().setSelection(key == Qt::Key_Delete ? 0 : 1, column, 1, column);
            driver.key(key);
            QTRY_COMPARE(driver.editor().send(QsciScintilla::SCI_GETALLLINESVISIBLE), 1);
        }
    }

    void foldsAndColorsAfterEditsAreThoseOfAFreshText() {
        EditorDriver driver;
        driver.start(QString("WHILE ä\nIF 1 # 🭰\nELSE\nENDIF\nENDWHILE\n").repeated(20), "test.maze");
        ide::CodeEditor& editor = driver.editor();
        const QStringList pieces{"IF ", "\n", "ENDIF\n", "#", "\"", "é", ""};
        QRandomGenerator random(1);
        for (int edit = 0; edit < 200; ++edit) {
            const int line = random.bounded(editor.lines()) + 1;
            const int start = editor.positionOf(line, random.bounded(9));
            editor.replaceRange(start, std::max(start, editor.positionOf(line + random.bounded(2), 1)),
                                pieces[random.bounded(pieces.size())]);
            Q_EMIT editor.SCN_STYLENEEDED(editor.positionOf(random.bounded(editor.lines()) + 1, 1));
        }
        Q_EMIT editor.SCN_STYLENEEDED(editor.length());
        ide::SourceView fresh(*mazeLanguage(), driver.text(), nullptr);
        fresh.recolor();
        for (int position = 0; position < editor.length(); ++position) {
            QCOMPARE(editor.send(QsciScintilla::SCI_GETSTYLEAT, position),
                     fresh.send(QsciScintilla::SCI_GETSTYLEAT, position));
        }
        for (int line = 0; line < editor.lines(); ++line) {
            QCOMPARE(editor.send(QsciScintilla::SCI_GETFOLDLEVEL, line),
                     fresh.send(QsciScintilla::SCI_GETFOLDLEVEL, line));
        }
    }

    void aLongProgramIsColoredOnlyAsFarAsItIsShown() {
        EditorDriver driver;
        driver.start("WHILE 1\n" + QString("IF 1\nELSE\nENDIF\n").repeated(10'000) + "ENDWHILE", "test.maze");
        ide::CodeEditor& editor = driver.editor();
        editor.viewport()->repaint();
        QVERIFY(editor.send(QsciScintilla::SCI_GETENDSTYLED) < editor.length() / 2);
        QCOMPARE(editor.send(QsciScintilla::SCI_GETLASTCHILD, 0, -1), 30'000);
    }

    void aStrayByteOrderMarkMovesNothing() {
        EditorDriver driver;
        const auto id = driver.start("\uFEFF10 A=1\n\uFEFF20 B=\"🭰\"");
        const QString changed = "\uFEFF10 A=2\n\uFEFF20 B=\"🭱\"";
        driver.tabs().replaceText(id, changed);
        QCOMPARE(driver.text(), changed);
        QCOMPARE(driver.editor().wordAt(driver.editor().positionOf(2, 5))->text, "B");
    }

    void anInputMethodGetsCapitalsAndNumbersToo() {
        EditorDriver driver;
        const auto send = [&](const QString& composed, const QString& committed) {
            QInputMethodEvent event(composed, {});
            event.setCommitString(committed);
            QApplication::sendEvent(&driver.editor(), &event);
        };
        send("pri", {});
        send("^", "print 2");
        QCOMPARE(driver.text(), "10 PRINT 2^");
        send({}, "^x");
        QCOMPARE(driver.text(), "10 PRINT 2^X");
    }

    void findKnowsTheCapitalsOfEveryAlphabet() {
        EditorDriver driver;
        driver.start("Äpfel = 1 # 🭰\nx = äpfel", "test.maze");
        driver.press("findNext");
        auto& wanted = driver.find<QLineEdit>("findText");
        QVERIFY(wanted.isVisible());
        wanted.setText("ÄPFEL");
        driver.press("findNext");
        driver.press("findNext");
        QCOMPARE(driver.editor().selectedText(), "äpfel");
    }

    void nothingGoesInThatCouldNotBeOpenedAgain() {
        EditorDriver driver;
        driver.paste(QString("10 A") + QChar::Null + "=1");
        QCOMPARE(driver.text(), "10 A=1");
        driver.paste(QString(ide::maxDocumentBytes, 'X'));
        QCOMPARE(driver.text(), "10 A=1");
        QVERIFY(driver.notice().contains("too long"));
    }

    void copyingTakesFromWhatHasTheFocus() {
        EditorDriver driver;
        auto* output = new QPlainTextEdit("printed");
        output->setReadOnly(true);
        driver.workbench().place(ide::Place::BelowEditor, output);
        output->show();
        output->setFocus();
        QTest::keyClick(output, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(output, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "printed");
    }

    void thePaletteTellsCodesAndInserts() {
        EditorDriver driver;
        driver.type("10 print ");
        driver.press("petscii");
        auto& grid = driver.find<QListWidget>("petsciiGrid");
        for (const int code : {147, 205}) {
            grid.setCurrentIndex(grid.model()->match(grid.model()->index(0, 0), Qt::UserRole, code, 1, {}).at(0));
            QTest::keyClick(&grid, Qt::Key_Return);
        }
        QCOMPARE(driver.text(), "10 PRINT \"{clr}╲\"");
        QCOMPARE(driver.find<QLabel>("petsciiDetails").text().simplified(),
                 "╲ C64 key: SHIFT + M CHR$(205) Screen code: 77");
        driver.screenshot("palette");
    }

    void escapeAndTabLeaveTheText() {
        EditorDriver driver;
        QVERIFY(driver.editor().hasFocus());
        driver.key(Qt::Key_Escape);
        driver.key(Qt::Key_Tab);
        QVERIFY(!driver.editor().hasFocus());
        QCOMPARE(driver.text(), "");
    }
};

std::unique_ptr<QObject> editingTest() {
    return std::make_unique<EditingTest>();
}

} // namespace tenprint::tests

#include "editing_test.moc"
