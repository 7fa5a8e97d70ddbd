#pragma once

#include <QByteArray>

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_set>
#include <utility>
#include <vector>

namespace tenprint::maze {

/// An integer, a list, or nothing yet. Copies are cheap and independent, and may be used on different threads.
///
/// A list of up to four small integers, such as a cell, is packed into the value itself. Any other list is a B-tree
/// whose nodes are shared until they are written, so no change copies more than one path from the root to a leaf.
class Value {
public:
    Value() = default;
    explicit Value(std::int64_t number) : payload_{.number = number}, shape_{.kind = Kind::Integer} {}
    Value(const Value& other) : payload_(other.payload_), shape_(other.shape_) {
        if (isTree()) {
            retain();
        }
    }
    Value(Value&& other) noexcept : payload_(other.payload_), shape_(std::exchange(other.shape_, {})) {}
    Value& operator=(Value other) noexcept {
        std::swap(payload_, other.payload_);
        std::swap(shape_, other.shape_);
        return *this;
    }
    ~Value() {
        if (isTree()) {
            release();
        }
    }

    /// A list of up to four integers that each fit 16 bits.
    static Value smallList(std::initializer_list<int> numbers) {
        Value list;
        list.shape_ = {.kind = Kind::Packed, .depth = 1};
        for (const int number : numbers) {
            list.pack(number);
        }
        return list;
    }
    static Value emptyList() { return smallList({}); }

    bool isSet() const { return shape_.kind != Kind::Unset; }
    bool isInteger() const { return shape_.kind == Kind::Integer; }
    bool isList() const { return shape_.kind >= Kind::Packed; }
    std::int64_t number() const { return payload_.number; }
    /// Only for a value that is an integer already.
    void changeNumber(std::int64_t number) { payload_.number = number; }

    /// These three are 0 for all but lists. `total` counts the elements at every depth.
    std::int64_t length() const { return shape_.length; }
    std::int64_t total() const { return isTree() ? treeTotal() : length(); }
    int depth() const { return shape_.depth; }

    /// Indexes must be in range, here and in the paths below.
    Value at(std::int64_t index) const { return isTree() ? runFrom(index).front() : Value(packedAt(index)); }
    bool isPacked() const { return shape_.kind == Kind::Packed; }
    std::int64_t packedAt(std::int64_t index) const {
        return static_cast<std::int16_t>(payload_.number >> (16 * index));
    }
    bool contains(const Value& element) const;
    /// Whether both are unchanged copies of one long list.
    bool sharesTreeWith(const Value& other) const {
        return isTree() && other.isTree() && payload_.node == other.payload_.node;
    }

    void append(Value element);
    void join(Value list);
    Value repeated(std::int64_t times) const;
    /// Replaces the element that a path of indexes leads to, or deletes it.
    void change(std::span<const std::int64_t> path, std::optional<Value> replacement);

    /// Adds the value as PRINT writes it, and gives up soon after the text has outgrown `maxSize`.
    void write(QByteArray& text, qsizetype maxSize) const;

    bool operator==(const Value& other) const;

    /// The memory that `mine` hold and `theirs` do not, where each of `mine` may be a changed copy of the one at its
    /// index. It takes time in proportion to the changes. A part that has moved far may be counted although it is
    /// shared.
    static std::size_t bytesBeyond(const std::vector<const Value*>& mine, const std::vector<const Value*>& theirs);
    /// A guess at the memory that it holds, which takes no time. It does not see what is shared.
    std::size_t roughBytes() const { return isTree() ? static_cast<std::size_t>(total()) * sizeof(Value) * 5 / 4 : 0; }

private:
    struct Node;
    using NodeSet = std::unordered_set<const Node*>;
    enum class Kind : std::uint8_t { Unset, Integer, Packed, Tree };

    union Payload {
        std::int64_t number = 0;
        Node* node;
    };

    struct Shape {
        Kind kind = Kind::Unset;
        std::uint8_t depth = 0;
        std::uint16_t height = 0; ///< 0 for a leaf, whose items are elements. Other nodes' items are parts of the list.
        std::uint32_t length = 0;
    };

    static Value tree(int height, std::vector<Value> items);
    /// Makes one tree, or two of equal height, of all the elements of both. The second is unset if there is one.
    static std::pair<Value, Value> meld(Value left, Value right);

    bool isTree() const { return shape_.kind == Kind::Tree; }
    void pack(std::int64_t number) {
        payload_.number |= static_cast<std::int64_t>(static_cast<std::uint64_t>(number & 0xFFFF) << (16 * length()));
        ++shape_.length;
    }
    void retain() const;
    void release() const;
    std::int64_t treeTotal() const;
    const std::vector<Value>& items() const;
    /// Makes this a tree whose root nobody else holds.
    std::vector<Value>& ownItems();
    /// The part that holds an element. Changes the index to count from that part's start.
    std::size_t partOf(std::int64_t& index) const;
    /// The elements from an index to the end of its leaf.
    std::span<const Value> runFrom(std::int64_t index) const;
    bool lastLeafHasRoom() const;
    void appendToLastLeaf(Value element);
    void joinTree(Value list);
    void recount();
    void findDepth();
    Value splitIfFull();
    void changeAt(std::int64_t index, std::span<const std::int64_t> below, std::optional<Value> replacement);
    void mendPart(std::size_t part);
    std::size_t bytesBeyond(const Value& older, NodeSet& counted) const;
    bool sameElementsAs(const Value& other) const;

    Payload payload_;
    Shape shape_;
};

} // namespace tenprint::maze
