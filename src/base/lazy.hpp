#pragma once

#include <functional>
#include <memory>
#include <optional>

namespace cudaprov {

// A value that is made when it is first asked for, by one thread. Copies share it.
template <typename Value>
class Lazy {
public:
    Lazy() : Lazy(Value()) {}
    explicit Lazy(Value value) { m_value->emplace(std::move(value)); }
    explicit Lazy(std::function<Value()> make) : m_make(std::move(make)) {}

    const Value& operator*() const {
        std::optional<Value>& value = *m_value;
        return value ? *value : value.emplace(m_make());
    }
    const Value* operator->() const { return &**this; }

private:
    std::function<Value()> m_make;
    std::shared_ptr<std::optional<Value>> m_value = std::make_shared<std::optional<Value>>();
};

}  // namespace cudaprov
