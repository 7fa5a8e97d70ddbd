#include "app/ide/assignment/prose_editor.h"

#include "app/ide/assignment/picture_album.h"
#include "app/ide/classroom/lesson_text.h"
#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/workbench.h"
#include "core/debug/picture_of.h"
#include "core/files/user_error.h"
#include "core/recording/layout.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QImageReader>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>

namespace tenprint::ide {

namespace {

QImage screenImageOf(const RunController& runs) {
    if (runs.machine() == nullptr || runs.state() == RunController::State::NoRun) {
        throw UserError(ProseEditor::tr("Run a program first, so that there is something on the screen."));
    }
    // The edge of a well-filled screen may matter, as it does to a walker.
    if (const QImage used = recording::stillImage(*runs.machine(), {.trims = true}, 1);
        2 * used.height() <= 8 * debug::Screen::rows) {
        return used.convertToFormat(QImage::Format_RGB32);
    }
    return debug::pictureOf(*runs.machine());
}

} // namespace

ProseEditor::ProseEditor(Workbench& workbench, PictureAlbum& album, const QString& name)
    : workbench_(workbench),
      album_(album),
      column_(new QVBoxLayout),
      preview_(new LessonText),
      pictureButton_(makePictureButton(name)) {
    preview_->setObjectName(name + "Preview");
    preview_->setAccessibleName(tr("What students will see"));
    column_->addWidget(pictureButton_, 0, Qt::AlignLeft);
    auto* right = new QVBoxLayout;
    right->addWidget(new QLabel(preview_->accessibleName()));
    right->addWidget(preview_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addLayout(column_, 4);
    row->addLayout(right, 3);
}

QWidget* ProseEditor::makePictureButton(const QString& name) {
    auto* menu = new QMenu(this);
    const auto add = [&](const char* source, const QString& text, const std::function<void()>& command) {
        menu->addAction(text, this, [this, command] { workbench_.attempt(command); })->setObjectName(name + source);
    };
    add("PictureOfScreen", tr("Of the Screen as It Is Now"),
        [this] { addPicture(screenImageOf(workbench_.runs()), tr("The program's screen")); });
    add("PictureFile", tr("From a File…"), [this] { addPictureFile(); });
    add("PictureCopied", tr("From the Clipboard"), [this] {
        const QImage copied = QGuiApplication::clipboard()->image();
        if (copied.isNull()) {
            throw UserError(tr("There is no picture on the clipboard."));
        }
        addPicture(copied, tr("Picture"));
    });
    auto* button = new QPushButton(tr("Add a Picture"));
    button->setAutoDefault(false);
    button->setMenu(menu);
    return button;
}

QPlainTextEdit* ProseEditor::addField(const QString& name, const QString& label, const QString& placeholder,
                                      int share) {
    auto* field = new QPlainTextEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setTabChangesFocus(true);
    field->installEventFilter(this);
    auto* title = new QLabel(label);
    title->setBuddy(field);
    column_->insertWidget(column_->count() - 1, title);
    column_->insertWidget(column_->count() - 1, field, share);
    connect(field, &QPlainTextEdit::textChanged, this, &ProseEditor::showPreview);
    connect(field, &QPlainTextEdit::textChanged, this, &ProseEditor::edited);
    if (fields_.isEmpty()) {
        lastUsed_ = field;
        setFocusProxy(field);
    }
    fields_ << field;
    setTabOrder(field, pictureButton_);
    setTabOrder(pictureButton_, preview_);
    return field;
}

bool ProseEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        lastUsed_ = static_cast<QPlainTextEdit*>(watched);
    }
    return false;
}

void ProseEditor::addPictureFile() {
    QStringList extensions{"png", "jpg", "jpeg", "gif", "bmp"};
    extensions.removeIf(
        [](const QString& one) { return !QImageReader::supportedImageFormats().contains(one.toLatin1()); });
    const QString path = askWhatToOpen(*this, tr("Add a Picture"), tr("Pictures"), extensions);
    if (path.isEmpty()) {
        return;
    }
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    if (image.isNull()) {
        throw UserError(tr("%1 is not a picture that Tenprint can read.").arg(QFileInfo(path).fileName()));
    }
    static const QRegularExpression signs(R"([^\p{L}\p{N}]+)");
    addPicture(image, QFileInfo(path).completeBaseName().replace(signs, " ").trimmed());
}

void ProseEditor::addPicture(const QImage& image, const QString& description) {
    QTextCursor cursor = lastUsed_->textCursor();
    cursor.clearSelection();
    cursor.movePosition(QTextCursor::EndOfBlock);
    cursor.insertText(QString(cursor.atStart() ? "" : "\n\n") +
                      QString("![%1](%2)\n").arg(description, album_.add(image)));
    lastUsed_->setTextCursor(cursor);
    lastUsed_->setFocus();
}

void ProseEditor::showPreview() {
    QStringList texts;
    std::ranges::transform(fields_, std::back_inserter(texts), &QPlainTextEdit::toPlainText);
    const int scrolled = preview_->verticalScrollBar()->value();
    preview_->display(texts.join("\n\n"), album_.all());
    preview_->verticalScrollBar()->setValue(scrolled);
}

} // namespace tenprint::ide
