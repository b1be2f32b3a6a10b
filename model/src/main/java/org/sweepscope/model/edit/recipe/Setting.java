package org.sweepscope.model.edit.recipe;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlEdit;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/**
 * A value that a resolved variant, or a row, should have.
 *
 * @param value null removes it
 */
record Setting(YamlPath path, @Nullable Object value) {
    private static final Pattern STRUCTURE = Pattern.compile(UpstreamFacts.engines().stream()
            .map(engine -> engine.name() + "_config")
            .collect(Collectors.joining("|", "roles|args|backend|resources|benchmark|env|", "")));

    Setting {
        // As it reads back from a file, so that settings compare equal whatever kind of number they were made from.
        value = FlowText.parse(FlowText.of(value)).plain();
    }

    boolean holdsIn(YamlNode root) {
        return Objects.equals(path.find(root).plain(), value);
    }

    /** The same change, as a new value for all of {@code whole}, which is a start of the path. */
    Setting widened(YamlPath whole, YamlNode root) {
        YamlDocument copy = YamlDocument.parse(new Source("The recipe", FlowText.of(root.plain())));
        YamlEdit edit = value == null ? YamlEdit.remove(copy, path) : YamlEdit.set(copy, path, value, List.of());
        return new Setting(whole, whole.find(edit.document().root()).plain());
    }

    /** "prefill workers 2 → 3". */
    String describe(YamlNode root) {
        YamlNode old = path.find(root);
        if (path.last() instanceof Integer) {
            return old.text() + " → " + value;
        }
        String name = path.steps().stream()
                .map(String::valueOf)
                .filter(step -> !STRUCTURE.matcher(step).matches())
                .collect(Collectors.joining(" "));
        return value == null
                ? "no " + name
                : name + " " + (old.isSet() ? shown(old.plain()) + " → " : "") + shown(value);
    }

    private static String shown(@Nullable Object value) {
        return value instanceof String text ? text : FlowText.of(value);
    }
}
