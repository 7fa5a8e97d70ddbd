#include "core/languages/basic/basic_recorder.h"

#include "core/c64/c64_machine.h"
#include "core/languages/basic/basic_checks.h"
#include "emulator/basic/text/tokens.h"
#include "emulator/c64.h"
#include "emulator/hardware/board.h"

namespace tenprint::listing {

namespace {

constexpr std::size_t addresses = 0x10000;

} // namespace

BasicRecorder::BasicRecorder(debug::Machine& watched)
    : Recorder(watched), computer_(*c64::computerOf(&watched)), wentBack_(addresses) {
    watched.logOutputTo(&printed_);
}

BasicRecorder::~BasicRecorder() {
    machine().logOutputTo(nullptr);
}

bool BasicRecorder::beforeStep(debug::StatementId statement) {
    if (latest()) {
        endStep();
        if (statement <= *latest() && hasRun(statement)) {
            wentBack_[*latest()] = true;
        }
    }
    return Recorder::beforeStep(statement);
}

void BasicRecorder::endStep() {
    const std::uint32_t keys = computer_.progress().scriptedKeysUsed;
    if (std::exchange(keysUsed_, keys) != keys) {
        firstReply_ = lastReply_ == 0 ? own_.size() : firstReply_;
        own_ += '\r';
        lastReply_ = own_.size();
    }
    if (sortedBytes_ < printed_.size()) {
        const std::uint8_t keyword = computer_.board().ram()[*latest()];
        if (keyword != basic::token::Input && keyword != basic::token::InputFile && keyword != basic::token::Stop) {
            own_.append(printed_, sortedBytes_);
        }
        sortedBytes_ = printed_.size();
    }
}

classroom::Transcript BasicRecorder::transcript() {
    if (const std::string_view ready = "\r\nREADY.\r\n";
        printed_.ends_with(ready) && machine().activity() == debug::Activity::AtPrompt) {
        printed_.resize(std::max(printed_.size() - ready.size(), sortedBytes_));
    }
    if (latest()) {
        endStep();
    }
    const bool smallLetters = machine().screen().lowerCase;
    const auto read = [&](std::string_view bytes) {
        QStringList lines;
        for (const QByteArray& line : QByteArrayView(bytes).toByteArray().split('\r')) {
            lines << wordsOf(line, smallLetters);
        }
        return classroom::PrintedText(lines.join('\n'));
    };
    std::string_view answer = std::string_view(own_).substr(lastReply_);
    // A program that starts over and asks again prints its opening words again, and those are no part of its answer.
    if (const std::string_view opening = std::string_view(own_).substr(0, firstReply_);
        machine().activity() == debug::Activity::Waiting && answer.size() > opening.size() &&
        answer.ends_with(opening)) {
        answer.remove_suffix(opening.size());
    }
    return {read(own_), read(answer), read(printed_)};
}

QStringList BasicRecorder::keywordsAt(debug::StatementId statement) const {
    namespace token = basic::token;
    const auto& ram = computer_.board().ram();
    QStringList keywords;
    bool isQuoted = false;
    for (std::size_t at = statement; at < addresses && ram[at] != 0 && (isQuoted || ram[at] != ':'); ++at) {
        const std::uint8_t byte = ram[at];
        isQuoted = isQuoted != (byte == '"');
        if (isQuoted || !basic::isKeyword(byte)) {
            continue;
        }
        keywords << QString::fromLatin1(basic::keywordOf(byte == token::Go ? std::uint8_t{token::Goto} : byte));
        if (byte == token::Then || byte == token::Rem || byte == token::Data || byte == token::Go) {
            break;
        }
    }
    return keywords;
}

QSet<QString> BasicRecorder::keywordsThatRan() const {
    QSet<QString> used;
    for (const debug::StatementId statement : statementsThatRan()) {
        const QStringList keywords = keywordsAt(statement);
        used += QSet<QString>(keywords.begin(), keywords.end());
        const bool jumps = keywords.contains("GOTO") || keywords.contains("THEN") || keywords.contains("RUN");
        if (keywords.contains("FOR") || (jumps && wentBack_[statement])) {
            used << classroom::check::anyLoop;
        }
    }
    // DATA is used by being read, wherever it stands.
    if (used.contains("READ")) {
        used << "DATA";
    }
    return used;
}

} // namespace tenprint::listing
