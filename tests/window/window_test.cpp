#include "tests/window/window_test.h"
