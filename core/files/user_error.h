#pragma once

#include <QException>
#include <QString>

#include <utility>

namespace tenprint {

/// Something that the user can put right, such as an unreadable file. The message is translated plain text, and
/// names the file and line where there is one. It is a QException so that it crosses from worker threads.
class UserError : public QException {
public:
    explicit UserError(QString message) : message_(std::move(message)), utf8_(message_.toUtf8()) {}

    const QString& message() const { return message_; }
    const char* what() const noexcept override { return utf8_.constData(); }
    void raise() const override { throw *this; }
    UserError* clone() const override { return new UserError(*this); }

private:
    QString message_;
    QByteArray utf8_;
};

} // namespace tenprint
