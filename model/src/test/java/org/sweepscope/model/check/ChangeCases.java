package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.KEY;
import static org.sweepscope.model.Fixture.MASTER;
import static org.sweepscope.model.Fixture.RECIPE;
import static org.sweepscope.model.check.ChangelogCases.FILE;
import static org.sweepscope.model.check.ChangelogCases.NEW;
import static org.sweepscope.model.check.ChangelogCases.OLD;
import static org.sweepscope.model.check.ChangelogCases.with;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.Fixture;

/** What a change promises in its changelog, what its own validator allows, and a base that is broken. */
final class ChangeCases {
    private static final String APPEND = "append-only";
    private static final String APPENDING = NEW + "  append-only: true\n";
    private static final String MORE = "conc-list=[8, 16, 32]";
    private static final String VALIDATOR = """
            class Fields(Enum):
                SPEC = 'spec-decoding'
                WARM = 'warm-up'  # Seconds

            Method = Literal[
                "none",  # not "ngram"
                "dspark",
            ]

            class AnyRow(BaseModel):
                spec: Method = Field(
                    default="none", alias=Fields.SPEC.value)

            class Row(AnyRow):
                prefill: Worker
                decode: Worker
                warm: Optional[int] = Field(default=None, alias=Fields.WARM.value)

            class Entry(BaseModel):
                image: str
                owner: str

            class ChangelogEntry(BaseModel):
                description: list[str]
                urgent: bool = Field(alias="run-first")
            """;

    private ChangeCases() {}

    static List<RuleCase> all() {
        return Stream.of(appendOnly(), validator(), brokenBase())
                .flatMap(cases -> cases)
                .toList();
    }

    private static Fixture appending() {
        return with(OLD + "\n" + APPENDING).row(MORE);
    }

    private static Fixture withSibling(Fixture fixture, String image) {
        return fixture.file(
                "configs/amd-master.yaml",
                with(OLD).text(MASTER).replace(KEY, "other").replace("engine:1", image));
    }

    private static Stream<RuleCase> appendOnly() {
        Stream<RuleCase> plain = Stream.of(
                quiet(APPEND, "a further concurrency", appending()),
                quiet(APPEND, "no flag", with(OLD + "\n" + NEW).row("conc-list=[8]")),
                fires(APPEND, "gain no point", with(OLD + "\n" + APPENDING)),
                fires(APPEND, "cannot share a sweep", appending().file(FILE, OLD + "\n" + APPENDING + "\n" + NEW)),
                fires(
                        APPEND,
                        "removes the point of row 1 at concurrency 8",
                        appending().row("conc-list=[16, 32]")),
                fires(
                        APPEND,
                        "changes image at concurrency 8 and 16",
                        appending().entry("image=demo/engine:2")),
                fires(APPEND, "edits r.yaml, which old points run", appending().decodeArgs("max-num-seqs=4")),
                fires(
                        APPEND,
                        "a curve of their own",
                        appending()
                                .replace(
                                        MASTER,
                                        "    - search-space:\n",
                                        "    - search-space:\n      - {conc-list: [4], "
                                                + "prefill: {num-worker: 1, tp: 8, hardware: h200}, decode: {num-worker: 1, tp: 8, hardware: h200}}\n")),
                fires(
                        "changelog-missing-entry",
                        "does not run its agentic-coding rows",
                        with(OLD + "\n" + NEW + "  scenario-type: [fixed-seq-len]\n")
                                .entry("image=demo/engine:2")));
        return Stream.concat(
                plain.map(test -> test.against(with(OLD))),
                Stream.of(
                        quiet(
                                        APPEND,
                                        "the recipe lists it too",
                                        appending().recipe("benchmark={concurrencies: [8, 16, 32]}"))
                                .against(with(OLD).recipe("benchmark={concurrencies: [8, 16]}")),
                        fires(APPEND, "only the entries that it names", withSibling(appending(), "engine:2"))
                                .against(withSibling(with(OLD), "engine:1")),
                        fires(APPEND, "it removes other", appending()).against(withSibling(with(OLD), "engine:1")),
                        fires(
                                        APPEND,
                                        "concurrency 16. Restore",
                                        with(OLD)
                                                .changelogFolder()
                                                .file(
                                                        "perf-changelog/7.yaml",
                                                        "{config-keys: [demo-*], description: [More], append-only: true}\n")
                                                .row("conc-list=[8, 32]"))
                                .against(with(OLD).changelogFolder())));
    }

    private static Fixture validated(Fixture fixture) {
        return fixture.file("utils/matrix_logic/validation.py", VALIDATOR);
    }

    private static Stream<RuleCase> validator() {
        return Stream.of(
                quiet(
                        "master-schema",
                        "the branch's value",
                        validated(with(OLD)).row("spec-decoding=dspark")),
                quiet(
                        "master-schema",
                        "a checkout from before the field",
                        with(OLD)
                                .replace(MASTER, "  multinode: true\n", "")
                                .file("utils/matrix-logic/generate_sweep_configs.py", "FIELDS = ['image']\n")),
                fires("master-schema", "but is \"ngram\"", validated(with(OLD)).row("spec-decoding=ngram")),
                quiet(
                        "unknown-field",
                        "the branch's field",
                        validated(with(OLD)).row("warm-up=5")),
                fires(
                        "unknown-field",
                        "owner is not a known field",
                        validated(with(OLD)).row("owner=me")),
                quiet("changelog-schema", "the branch's field", validated(with(OLD + "  run-first: true\n"))));
    }

    private static Stream<RuleCase> brokenBase() {
        String broken = "a: 1\n b: 2\n";
        return Stream.concat(
                Stream.of(MASTER, RECIPE, FILE)
                        .map(file -> fires("base-syntax", file + " does not parse at line 2", with(OLD))
                                .against(with(OLD).file(file, broken))),
                Stream.of(quiet(
                                "base-syntax",
                                "a recipe that the change leaves alone",
                                with(OLD).file(RECIPE, broken))
                        .against(with(OLD).file(RECIPE, broken))));
    }
}
