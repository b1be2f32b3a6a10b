package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.KEY;
import static org.sweepscope.model.check.ChangelogCases.OLD;
import static org.sweepscope.model.check.ChangelogCases.entry;
import static org.sweepscope.model.check.ChangelogCases.with;

import java.util.List;
import org.sweepscope.model.Fixture;

/** The entry runs nvcr.io/demo/engine:1 with Dynamo 1.2.0, as 1P2D with TP8. */
final class StaleTextCases {
    private static final String RULE = "changelog-stale-text";
    private static final String FORCING =
            "speculative-config={method: mtp, num_speculative_tokens: 3, synthetic_acceptance_length: 2.78}";

    private StaleTextCases() {}

    private static Fixture saying(String text) {
        return with(OLD + "\n" + entry(KEY, '"' + text + '"', "XXX"));
    }

    /** A second changelog entry names a config with TP4. */
    private static Fixture besideSibling(String text) {
        String master = with(OLD).text(Fixture.MASTER);
        return with(OLD + "\n" + entry("sibling", "Add it", "XXX") + "\n" + entry(KEY, text, "XXX"))
                .file(Fixture.MASTER, master + master.replace(KEY, "sibling").replace("tp: 8", "tp: 4"));
    }

    private static Fixture twice(String first, String second) {
        return with(OLD + "\n" + entry(KEY, first, "XXX") + "\n" + entry(KEY, second, "XXX"))
                .entry("image=demo/engine:v1");
    }

    private static RuleCase fires(String message, Fixture fixture) {
        return RuleCase.fires(RULE, message, fixture).against(with(OLD));
    }

    private static RuleCase quiet(String text) {
        return RuleCase.quiet(RULE, text, saying(text).decodeArgs(FORCING)).against(with(OLD));
    }

    static List<RuleCase> all() {
        return List.of(
                fires("engine:v2\", but the entry has nvcr.io/demo/engine:1", saying("Image: nvcr.io/demo/engine:v2.")),
                fires("says \"demo/engine:v3\", but", saying("Bump from demo/engine:v0 to demo/engine:v3")),
                fires("\"Dynamo: 1.3.0\", but the entry has 1.2.0", saying("Add it; Dynamo: 1.3.0.")),
                fires("\"2P1D\", but the entry has 1P2D", saying("Drop 3P1D and add 2P1D")),
                fires("\"TP4\" and \"DEP16\", but the entry has TP8", saying("Sweep TP4, TP8 and DEP16 (was TP2)")),
                fires(
                        "2.83\", but the entry has 2.78",
                        saying("Use acceptance length 2.83").decodeArgs(FORCING)),
                fires(
                        "\"TP4\"",
                        with(OLD)
                                .changelogFolder()
                                .file("perf-changelog/7.yaml", "{config-keys: [demo-*], description: [Add TP4]}\n")),
                RuleCase.quiet(RULE, "a layout of the change's other entry", besideSibling("Tune the TP4 point"))
                        .against(with(OLD)),
                RuleCase.quiet(
                                RULE,
                                "the nodes stand in a recipe elsewhere",
                                saying("Add 4P8D").replace(Fixture.MASTER, "recipes/demo/", "recipes/elsewhere/"))
                        .against(with(OLD)),
                fires("A later entry says so", twice("Add it on demo/engine:v0", "Bump to demo/engine:v1")),
                fires("Correct the text", twice("Add it on demo/engine:v1", "Bump to demo/engine:v2")),
                fires("\"TP2\"", besideSibling("Tune the TP2 point")),
                quiet("Run 1P2D with TP8, Dynamo 1.2.0 and acceptance length 2.78"),
                quiet("Go from TP4 to TP8; TP2 -> TP8; 2P1D \u2192 1P2D"),
                quiet("Port the B300 4P2D recipe to a B200 1P2D topology"),
                quiet("Use TP8 (was TP4) and drop the 2P1D and DEP16 rows"),
                quiet("Replace demo/engine:v0 with the new image, unlike the TP4 entry"),
                quiet("The TP2 arm is dropped. At TP2 the weights fill the GPU"),
                quiet("The budget is split, so it doubles at DEP4"),
                quiet("TP4 would not fit, and Dynamo 1.1.0 crashes"),
                quiet("See https://example.org/demo/engine:v0 and demo/engine.py:12"),
                RuleCase.quiet(
                                RULE,
                                "where the entry's own image comes from",
                                saying("Use demo/engine:v1. That tag is demo/engine:v0 with a fix on top")
                                        .entry("image=demo/engine:v1"))
                        .against(with(OLD)),
                quiet("Pin demo/router:v7, which the launcher sets"));
    }
}
