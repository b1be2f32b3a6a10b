package org.sweepscope.model.check.rules;

import java.util.Optional;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/** Fixes to a value, made on the line that set it: in a recipe, that of {@code base} or of an override. */
final class RecipeFixes {
    private RecipeFixes() {}

    static Verdict set(Verdict verdict, Scope scope, YamlNode value, Object replacement) {
        return path(scope, value)
                .map(path -> verdict.fixedBy(new Fix.SetValue(value.span().file(), path, replacement)))
                .orElse(verdict);
    }

    /** An item of a zip list is not removed: the other lists would no longer fit. */
    static Verdict remove(Verdict verdict, Scope scope, YamlNode value) {
        return path(scope, value)
                .filter(path -> path.steps().get(path.steps().size() - 1) instanceof String)
                .map(path -> verdict.fixedBy(new Fix.Remove(value.span().file(), path)))
                .orElse(verdict);
    }

    private static Optional<YamlPath> path(Scope scope, YamlNode value) {
        return scope.workspace().file(value.span().file()).flatMap(file -> YamlPath.locate(file.root(), value.span()));
    }
}
