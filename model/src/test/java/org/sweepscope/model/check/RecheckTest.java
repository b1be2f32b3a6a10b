package org.sweepscope.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.OverlayTree;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlMap;

/** A check that builds on an earlier one finds exactly what a first check of the same files does. */
class RecheckTest {
    private static final List<String> VALUES =
            List.of("null", "[]", "x", "0", "2", "8", "true", "false", "[1, 1]", "*a");

    @Test
    void afterAnyEditOfARuleCase(@TempDir Path folder) {
        Random random = new Random(1);
        int number = 0;
        for (RuleCase each : RulesTest.cases().toList()) {
            Report report = Checker.check(each.fixture().open(folder.resolve("case" + number++)));
            for (int edit = 0; edit < 3; edit++) {
                report = edited(report, pick(report.workspace().files(), random), random);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"august", "r3-e2e-newest"})
    void afterEditsOfARealCheckout(String name) {
        Random random = new Random(2);
        Report report = Checker.check(Workspace.open(Corpus.path("checkouts/" + name)));
        for (int edit = 0; edit < 8; edit++) {
            Workspace workspace = report.workspace();
            report =
                    edited(report, pick(edit % 2 == 0 ? workspace.masters() : workspace.recipeFiles(), random), random);
        }
    }

    @Test
    void onlyTheEditedEntryAndItsAliasesAreJudgedAgain(@TempDir Path folder) throws IOException {
        String master = "a:\n  image: &i one\nb:\n  image: *i\nc:\n  image: two\n";
        Files.writeString(Files.createDirectory(folder.resolve("configs")).resolve("nvidia-master.yaml"), master);
        Workspace before = Workspace.open(folder);
        Workspace after = with(before, before.masters().get(0).source().withText(master.replace("one", "three")));

        assertThat(after.entries())
                .filteredOn(entry ->
                        entry.edition().equals(before.requireEntry(entry.key()).edition()))
                .extracting(Entry::key)
                .containsExactly("c");
    }

    @Test
    void findingsMoveWithTheirEntryAndFollowItsAliases(@TempDir Path folder) throws IOException {
        String master = "a:\n  model: x\n  router: &r {name: 1}\nb:\n  model: 2\nc:\n  router: *r\n";
        Files.writeString(Files.createDirectory(folder.resolve("configs")).resolve("nvidia-master.yaml"), master);
        Report before = Checker.check(Workspace.open(folder));
        Source source = before.workspace().masters().get(0).source();

        Report after =
                rechecked(before, source.withText(master.replace("x", "x\n\n").replace("b:", "# b\nb:")));
        assertThat(after.findings()).extracting(Finding::configKey).contains("a", "b", "c");
    }

    private static Report edited(Report earlier, ParsedFile file, Random random) {
        List<YamlMap.Field> fields = new ArrayList<>();
        file.root().walk((keys, field) -> fields.add(field));
        if (fields.isEmpty()) {
            return earlier;
        }
        Span value = pick(fields, random).value().written();
        return rechecked(earlier, file.source().replace(value.start(), value.end(), pick(VALUES, random)));
    }

    private static Report rechecked(Report earlier, Source edited) {
        Workspace now = with(earlier.workspace(), edited);
        Report again = Checker.recheck(earlier, now, Baseline.NONE);
        Report fresh = Checker.check(now.reload(now.tree()));
        assertThat(comparable(again)).isEqualTo(comparable(fresh));
        assertThat(again.coverage()).isEqualTo(fresh.coverage());
        return again;
    }

    /** Each check reads scripts and documents anew, so places in them are compared by line and column. */
    private static List<List<Object>> comparable(Report report) {
        return report.findings().stream()
                .map(finding -> List.of(
                        finding.locations().toString(),
                        finding.at(finding.locations().stream()
                                .filter(place -> !place.file().matches(".*(\\.sh|\\.md|/amd_utils/.*)"))
                                .toList())))
                .toList();
    }

    private static Workspace with(Workspace workspace, Source edited) {
        return workspace.edited(
                new OverlayTree(workspace.tree(), Map.of(edited.file(), edited)),
                ParsedFile.parse(edited.file(), edited.bytes()));
    }

    private static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
