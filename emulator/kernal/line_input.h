#pragma once

#include "emulator/kernal/keyboard.h"
#include "emulator/kernal/screen_editor.h"

namespace tenprint::kernal {

/// Input from the keyboard, which is read from the screen: keys only edit the screen, and RETURN hands over the line
/// that the cursor is in.
class LineInput {
public:
    enum class Typed { Nothing, Key, Line, EmptyLine };

    LineInput(Workspace& workspace, ScreenEditor& editor, Keyboard& keyboard)
        : work_(workspace), editor_(editor), keyboard_(keyboard) {}

    /// A reply that stays in the cursor's line starts at the cursor, and so leaves out the prompt.
    void markStart();
    bool hasLine() const { return work_.get(address::readingScreen) != 0; }
    /// Deals with one key, or lets the cursor blink.
    Typed edit();
    /// Reads from the cursor to the end of its line, with no keys.
    void takeRestOfLine();
    /// The line's next character, and a carriage return after the last.
    std::uint8_t read();
    /// Gives that carriage return at once.
    std::uint8_t endLine();

private:
    bool acceptLine();

    Workspace& work_;
    ScreenEditor& editor_;
    Keyboard& keyboard_;
};

} // namespace tenprint::kernal
