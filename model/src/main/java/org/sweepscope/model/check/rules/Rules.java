package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.Rule;

/** The catalogue. A new rule is one class and one line here. */
public final class Rules {
    private Rules() {}

    public static List<Rule> all() {
        return List.of(
                new YamlSyntax(),
                new RecipeMissing(),
                new RecipeSelector(),
                new ImageMismatch(),
                new ImageSpelling(),
                new RouterVersion(),
                new WorkerCount(),
                SizeMismatch.tp(),
                SizeMismatch.ep(),
                new DpAttnMismatch(),
                SizeMismatch.dcp(),
                // A change against its base
                new ChangelogSchema(),
                new ChangelogFormat(),
                new ChangelogUnknownKey(),
                new ChangelogPrLink(),
                new ChangelogHistoryEdited(),
                new ChangelogMissingEntry(),
                new LauncherChanged());
    }
}
