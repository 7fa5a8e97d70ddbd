#pragma once

#include <QCoreApplication>

namespace tenprint::listing {

/// The translation context of all that is said about BASIC listings.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(tenprint::listing::Text)
};

} // namespace tenprint::listing
