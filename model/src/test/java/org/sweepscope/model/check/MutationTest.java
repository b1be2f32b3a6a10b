package org.sweepscope.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.workspace.OverlayTree;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

/** Whatever a value is replaced by, a check ends with findings and never with a crash. */
class MutationTest {
    private static final List<String> ODD =
            List.of("null", "[]", "{}", "x", "-1", "0", "1.5", "true", "[1, [2]]", "{a: b}", "99999999999", "''");

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void oddValuesNeverCrashACheck(int seed, @TempDir Path folder) {
        Random random = new Random(seed);
        List<RuleCase> cases = RulesTest.cases().toList();
        for (int round = 0; round < 150; round++) {
            Workspace workspace =
                    cases.get(random.nextInt(cases.size())).fixture().open(folder.resolve(String.valueOf(round)));
            Map<String, Source> changed = new HashMap<>();
            ParsedFile file =
                    workspace.files().get(random.nextInt(workspace.files().size()));
            List<Span> values = new ArrayList<>();
            file.root().walk((keys, field) -> values.add(field.value().written()));
            if (!values.isEmpty()) {
                Span value = values.get(random.nextInt(values.size()));
                changed.put(
                        file.path(),
                        file.source().replace(value.start(), value.end(), ODD.get(random.nextInt(ODD.size()))));
            }
            Workspace mutated = workspace.reload(new OverlayTree(workspace.tree(), changed));
            assertThat(Checker.check(mutated, new Baseline(workspace, 1)).findings())
                    .allSatisfy(finding -> assertThat(finding.place().line()).isPositive());
        }
    }
}
