package org.sweepscope.model.engine;

import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;

/**
 * A value for one of a role's environment variables or engine arguments.
 *
 * @param part a key inside the argument, or empty for all of it
 * @param value null removes it
 */
@Internal
public record RoleChange(
        boolean variable,
        String name,
        String part,
        @Nullable Object value) {
    /** As it would stand in the recipe: {@code tp-size: 8}, or {@code no cp_config}. */
    public String describe() {
        String key = part.isEmpty() ? name : name + "." + part;
        return value == null ? "no " + key : key + ": " + value;
    }

    static RoleChange ofVariable(String name, String value) {
        return new RoleChange(true, name, "", value);
    }

    static RoleChange ofArgument(String name, @Nullable Object value) {
        return new RoleChange(false, name, "", value);
    }
}
