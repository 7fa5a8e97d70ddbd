#include "core/files/file_io.h"
#include "core/files/user_error.h"

#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace tenprint::files {

TEST(FileIo, ReadsWhatWasWrittenUpToTheLimit) {
    const QTemporaryDir folder;
    writeBytes(folder.filePath("a"), "12345");
    EXPECT_EQ(readBytes(folder.filePath("a"), 5), "12345");
    EXPECT_THROW(readBytes(folder.filePath("a"), 4), UserError);
}

TEST(FileIo, RefusesMissingFilesAndFolders) {
    const QTemporaryDir folder;
    EXPECT_THROW(readBytes(folder.filePath("missing"), 10), UserError);
    EXPECT_THROW(readBytes(folder.path(), 10), UserError);
    EXPECT_THROW(writeBytes(folder.filePath("missing/a"), "1"), UserError);
}

TEST(FileIo, DecodesByTheByteOrderMark) {
    EXPECT_EQ(decodeText("\xEF\xBB\xBFhi"), "hi");
    EXPECT_EQ(decodeText(QByteArray("\xFF\xFEh\0i\0", 6)), "hi");
    EXPECT_EQ(decodeText("h\xE9"), QString("h\uFFFD"));
}

} // namespace tenprint::files
