package org.sweepscope.model.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.transport.RefSpec;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.workspace.Workspace;

/** Mistakes that upstream made and mended. */
class HistoryTest {
    @TempDir
    static Path folder;

    private static GitRepository git;
    private static Workspace last;

    @BeforeAll
    static void fetch() throws Exception {
        Path bundle = Corpus.path("history.bundle");
        try (Repo repo = new Repo(folder)) {
            repo.git
                    .fetch()
                    .setRemote(bundle.toString())
                    .setRefSpecs(new RefSpec("refs/tags/*:refs/tags/*"))
                    .setProgressMonitor(NullProgressMonitor.INSTANCE)
                    .call();
        }
        git = GitRepository.of(folder);
        last = Fixture.current("vllm").open(folder);
    }

    static Stream<Named<JsonNode>> cases() throws IOException {

        return new ObjectMapper()
                .readTree(Corpus.path("expected/history-cases.json").toFile())
                .valueStream()
                .map(test -> Named.of(test.path("id").asText(), test));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void firesBeforeAndClearsAfter(JsonNode test) {
        Baseline baseline = test.path("needsBase").asBoolean() ? new Baseline(at(test, "base"), null) : Baseline.NONE;

        assertThat(findings(test, at(test, "before"), baseline)).isNotEmpty();
        if (test.path("clearsAfter").asBoolean()) {
            assertThat(findings(test, at(test, "after"), baseline)).isEmpty();
        }
    }

    private static Workspace at(JsonNode test, String tag) {
        String commit = git.start(test.path("id").asText() + "/" + tag).commit();
        last = last.reload(GitTree.loaded(git, commit));
        return last;
    }

    private static List<String> findings(JsonNode test, Workspace workspace, Baseline baseline) {
        String key = test.path("configKey").textValue();
        String recipe = test.path("recipe").textValue();
        return Checker.check(workspace, baseline).findings().stream()
                .filter(finding -> finding.rule().id().equals(test.path("rule").asText()))
                .filter(finding -> key == null || key.equals(finding.configKey()))
                .filter(finding -> recipe == null
                        || finding.locations().stream()
                                .anyMatch(place -> place.file().equals(recipe)))
                .map(finding -> finding.place() + " " + finding.message())
                .toList();
    }
}
