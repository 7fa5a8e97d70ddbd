#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "tests/support/fuzz_targets.h"
#include "tests/support/paths.h"

#include <QDirIterator>

#include <gtest/gtest.h>

namespace tenprint::tests {

TEST(FuzzFinds, AreTakenOrRefusedClearly) {
    int replayed = 0;
    for (QDirIterator finds(sourcePath("tests/data/fuzz"), QDir::Files, QDirIterator::Subdirectories); finds.hasNext();
         ++replayed) {
        const QFileInfo find = finds.nextFileInfo();
        const FuzzTarget target = fuzzTargets().value(find.dir().dirName());
        ASSERT_NE(target, nullptr) << find.filePath().toStdString();
        try {
            target(files::readBytes(find.filePath(), 1 << 20));
        } catch (const UserError& refusal) {
            EXPECT_FALSE(refusal.message().isEmpty());
        } catch (const std::logic_error& broken) {
            ADD_FAILURE() << find.filePath().toStdString() << " breaks the promise that " << broken.what();
        }
    }
    EXPECT_GT(replayed, 0);
}

} // namespace tenprint::tests
