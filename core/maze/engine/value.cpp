#include "core/maze/engine/value.h"

#include <algorithm>
#include <atomic>
#include <iterator>

namespace tenprint::maze {

namespace {

constexpr std::size_t maxItems = 32;
/// For every node but the root, which keeps trees low whatever is done to them.
constexpr std::size_t minItems = 8;
constexpr std::int64_t maxPacked = 4;

} // namespace

struct Value::Node {
    std::atomic<std::int64_t> references = 1;
    std::int64_t total = 0;
    std::vector<Value> items;
};

void Value::retain() const {
    payload_.node->references.fetch_add(1, std::memory_order_relaxed);
}

void Value::release() const {
    if (payload_.node->references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
        delete payload_.node;
    }
}

std::int64_t Value::treeTotal() const {
    return payload_.node->total;
}

const std::vector<Value>& Value::items() const {
    return payload_.node->items;
}

Value Value::tree(int height, std::vector<Value> items) {
    Value list;
    list.payload_.node = new Node{.items = std::move(items)};
    list.shape_ = {.kind = Kind::Tree, .height = static_cast<std::uint16_t>(height)};
    list.recount();
    return list;
}

void Value::recount() {
    const bool isLeaf = shape_.height == 0;
    shape_.length = 0;
    payload_.node->total = 0;
    for (const Value& item : items()) {
        shape_.length += isLeaf ? 1 : item.shape_.length;
        payload_.node->total += item.total() + (isLeaf ? 1 : 0);
    }
    findDepth();
}

void Value::findDepth() {
    int deepest = 0;
    for (const Value& item : items()) {
        deepest = std::max(deepest, item.depth());
    }
    shape_.depth = deepest + (shape_.height == 0 ? 1 : 0);
}

std::vector<Value>& Value::ownItems() {
    if (!isTree()) {
        std::vector<Value> elements;
        elements.reserve(maxPacked);
        for (std::int64_t index = 0; index < length(); ++index) {
            elements.push_back(at(index));
        }
        *this = tree(0, std::move(elements));
    } else if (payload_.node->references.load(std::memory_order_acquire) != 1) {
        auto* copy = new Node{.total = total(), .items = items()};
        release();
        payload_.node = copy;
    }
    return payload_.node->items;
}

std::size_t Value::partOf(std::int64_t& index) const {
    const std::vector<Value>& parts = items();
    if (index < length() / 2) {
        std::size_t part = 0;
        for (; index >= parts[part].length(); ++part) {
            index -= parts[part].length();
        }
        return part;
    }
    std::size_t part = parts.size();
    for (index -= length(); index < 0;) {
        index += parts[--part].length();
    }
    return part;
}

std::span<const Value> Value::runFrom(std::int64_t index) const {
    const Value* part = this;
    while (part->shape_.height > 0) {
        part = &part->items()[part->partOf(index)];
    }
    return std::span(part->items()).subspan(index);
}

bool Value::contains(const Value& element) const {
    if (!isTree()) {
        for (std::int64_t index = 0; index < length(); ++index) {
            if (at(index) == element) {
                return true;
            }
        }
        return false;
    }
    if (shape_.height == 0) {
        return std::ranges::find(items(), element) != items().end();
    }
    return std::ranges::any_of(items(), [&](const Value& part) { return part.contains(element); });
}

bool Value::lastLeafHasRoom() const {
    return shape_.height == 0 ? length() < static_cast<std::int64_t>(maxItems) : items().back().lastLeafHasRoom();
}

void Value::appendToLastLeaf(Value element) {
    std::vector<Value>& own = ownItems();
    ++shape_.length;
    shape_.depth = std::max(depth(), element.depth() + 1);
    payload_.node->total += element.total() + 1;
    if (shape_.height > 0) {
        own.back().appendToLastLeaf(std::move(element));
        return;
    }
    if (own.size() == own.capacity()) {
        own.reserve(std::min(2 * own.size(), maxItems));
    }
    own.push_back(std::move(element));
}

void Value::append(Value element) {
    if (!isTree() && length() < maxPacked && element.isInteger() && std::in_range<std::int16_t>(element.number())) {
        pack(element.number());
    } else if (lastLeafHasRoom()) {
        appendToLastLeaf(std::move(element));
    } else {
        joinTree(tree(0, {std::move(element)}));
    }
}

void Value::join(Value list) {
    if (length() == 0) {
        *this = std::move(list);
    } else if (list.length() > maxPacked) {
        joinTree(std::move(list));
    } else {
        for (std::int64_t index = 0; index < list.length(); ++index) {
            append(list.at(index));
        }
    }
}

void Value::joinTree(Value list) {
    ownItems();
    auto [first, second] = meld(std::move(*this), std::move(list));
    const int height = first.shape_.height;
    *this = second.isSet() ? tree(height + 1, {std::move(first), std::move(second)}) : std::move(first);
}

std::pair<Value, Value> Value::meld(Value left, Value right) {
    if (left.shape_.height == right.shape_.height) {
        if (std::min(left.items().size(), right.items().size()) >= minItems &&
            left.items().size() + right.items().size() > maxItems) {
            return {std::move(left), std::move(right)};
        }
        std::vector<Value>& own = left.ownItems();
        own.insert(own.end(), right.items().begin(), right.items().end());
        Value rest = left.splitIfFull();
        return {std::move(left), std::move(rest)};
    }
    const bool leftIsTaller = left.shape_.height > right.shape_.height;
    Value& taller = leftIsTaller ? left : right;
    std::vector<Value>& parts = taller.ownItems();
    const auto edge = leftIsTaller ? parts.end() - 1 : parts.begin();
    auto [first, second] =
        leftIsTaller ? meld(std::move(*edge), std::move(right)) : meld(std::move(left), std::move(*edge));
    *edge = std::move(first);
    if (second.isSet()) {
        parts.insert(edge + 1, std::move(second));
    }
    Value rest = taller.splitIfFull();
    return {std::move(taller), std::move(rest)};
}

/// Splits off as little as it may, so that a list that is built by appending has nearly full nodes.
Value Value::splitIfFull() {
    std::vector<Value>& own = ownItems();
    Value rest;
    if (own.size() > maxItems) {
        const auto cut = own.end() - minItems;
        rest = tree(shape_.height, {std::make_move_iterator(cut), std::make_move_iterator(own.end())});
        own.erase(cut, own.end());
        own.shrink_to_fit();
    }
    recount();
    return rest;
}

Value Value::repeated(std::int64_t times) const {
    Value result = emptyList();
    for (Value power = *this; times > 0 && length() > 0; times /= 2) {
        if (times % 2 == 1) {
            result.join(power);
        }
        if (times > 1) {
            power.join(power);
        }
    }
    return result;
}

void Value::change(std::span<const std::int64_t> path, std::optional<Value> replacement) {
    if (path.empty()) {
        *this = std::move(*replacement);
        return;
    }
    changeAt(path.front(), path.subspan(1), std::move(replacement));
    if (shape_.height > 0 && items().size() == 1) {
        *this = Value(items().front());
    }
}

void Value::changeAt(std::int64_t index, std::span<const std::int64_t> below, std::optional<Value> replacement) {
    std::vector<Value>& own = ownItems();
    const bool shrinks = below.empty() && !replacement;
    const bool isLeaf = shape_.height == 0;
    const std::size_t place = isLeaf ? index : partOf(index);
    const int oldDepth = own[place].depth();
    payload_.node->total -= own[place].total();
    shape_.length -= shrinks ? 1 : 0;
    if (isLeaf && shrinks) {
        own.erase(own.begin() + index);
        --payload_.node->total;
        if (oldDepth > 0) {
            findDepth();
        }
        return;
    }
    if (isLeaf) {
        own[place].change(below, std::move(replacement));
    } else {
        own[place].changeAt(index, below, std::move(replacement));
    }
    payload_.node->total += own[place].total();
    if (own[place].depth() != oldDepth) {
        findDepth();
    }
    if (!isLeaf && own[place].items().size() < minItems) {
        mendPart(place);
    }
}

void Value::mendPart(std::size_t part) {
    std::vector<Value>& parts = ownItems();
    const auto left = parts.begin() + static_cast<std::ptrdiff_t>(part == 0 ? 0 : part - 1);
    std::tie(left[0], left[1]) = meld(std::move(left[0]), std::move(left[1]));
    if (!left[1].isSet()) {
        parts.erase(left + 1);
    }
}

void Value::write(QByteArray& text, qsizetype maxSize) const {
    if (!isList()) {
        text += QByteArray::number(static_cast<qlonglong>(number()));
        return;
    }
    text += '[';
    for (std::int64_t index = 0; index < length() && text.size() <= maxSize; ++index) {
        text += index == 0 ? "" : ", ";
        at(index).write(text, maxSize);
    }
    text += ']';
}

bool Value::operator==(const Value& other) const {
    if (!isTree() && !other.isTree()) {
        return shape_.kind == other.shape_.kind && length() == other.length() &&
               (!isSet() || number() == other.number());
    }
    if (!isList() || !other.isList() || length() != other.length() || total() != other.total()) {
        return false;
    }
    return sharesTreeWith(other) || sameElementsAs(other);
}

bool Value::sameElementsAs(const Value& other) const {
    if (!isTree() || !other.isTree()) {
        for (std::int64_t index = 0; index < length(); ++index) {
            if (at(index) != other.at(index)) {
                return false;
            }
        }
        return true;
    }
    // Part by part where the parts line up, which passes over all that the two share.
    if (shape_.height == other.shape_.height &&
        std::ranges::equal(items(), other.items(), {}, &Value::length, &Value::length)) {
        return items() == other.items();
    }
    for (std::int64_t index = 0; index < length();) {
        const std::span<const Value> mine = runFrom(index);
        const std::span<const Value> theirs = other.runFrom(index);
        const std::size_t common = std::min(mine.size(), theirs.size());
        if (!std::ranges::equal(mine.first(common), theirs.first(common))) {
            return false;
        }
        index += static_cast<std::int64_t>(common);
    }
    return true;
}

std::size_t Value::bytesBeyond(const std::vector<const Value*>& mine, const std::vector<const Value*>& theirs) {
    const Value unset{};
    NodeSet counted;
    for (const Value* value : theirs) {
        if (value->isTree()) {
            counted.insert(value->payload_.node);
        }
    }
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < mine.size(); ++index) {
        bytes += mine[index]->bytesBeyond(index < theirs.size() ? *theirs[index] : unset, counted);
    }
    return bytes;
}

std::size_t Value::bytesBeyond(const Value& older, NodeSet& counted) const {
    if (!isTree() || sharesTreeWith(older) ||
        (payload_.node->references.load(std::memory_order_relaxed) > 1 && !counted.insert(payload_.node).second)) {
        return 0;
    }
    constexpr std::size_t allocatorBytes = 32;
    std::size_t bytes = sizeof(Node) + items().capacity() * sizeof(Value) + allocatorBytes;
    if (depth() == 1 && shape_.height == 0) {
        return bytes;
    }
    const bool isAlike = older.isTree() && older.shape_.height == shape_.height && !older.items().empty();
    const std::span<const Value> olderItems = isAlike ? std::span(older.items()) : std::span(&older, 1);
    for (std::size_t index = 0; index < items().size(); ++index) {
        const Value& item = items()[index];
        const Value& counterpart = olderItems[std::min(index, olderItems.size() - 1)];
        if (item.isTree() && !item.sharesTreeWith(counterpart) &&
            std::ranges::none_of(olderItems, [&](const Value& moved) { return item.sharesTreeWith(moved); })) {
            bytes += item.bytesBeyond(counterpart, counted);
        }
    }
    return bytes;
}

} // namespace tenprint::maze
