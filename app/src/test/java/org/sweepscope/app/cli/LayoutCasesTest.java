package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jgit.api.Git;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;

/** The toy workspaces in upstream's shapes of November 2026 that lie beside the corpus, each with its answer. */
class LayoutCasesTest {
    @TempDir
    Path home;

    @TempDir
    Path folder;

    @TestFactory
    List<DynamicTest> eachGivesItsAnswer() throws Exception {
        Path cases = Corpus.path("../cases").normalize();
        try (Git git = Git.init().setDirectory(folder.toFile()).call()) {
            git.fetch()
                    .setRemote(cases.resolve("checks.bundle").toString())
                    .setRefSpecs("refs/tags/*:refs/tags/*")
                    .call();
        }
        List<DynamicTest> tests = new ArrayList<>();
        for (JsonNode test :
                new ObjectMapper().readTree(cases.resolve("checks.json").toFile())) {
            if (test.path("part").asText().equals("layout")) {
                tests.add(DynamicTest.dynamicTest(test.path("case").asText(), () -> check(test)));
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private void check(JsonNode test) throws Exception {
        String name = test.path("case").asText();
        try (Git git = Git.open(folder.toFile())) {
            git.checkout().setName(name + "/head").call();
        }
        List<Object> args = new ArrayList<>(List.of("check", folder, "--format", "json"));
        if (test.path("base").asBoolean()) {
            args.addAll(List.of("--base", name + "/base"));
        }
        JsonNode findings = Invocation.run(home, args.toArray()).json().path("findings");

        List<String> wanted = new ArrayList<>();
        test.path("fires").forEach(rule -> wanted.add(rule.asText()));
        if (wanted.isEmpty()) {
            assertThat(findings)
                    .allMatch(finding -> finding.path("severity").asText().equals("info"));
        } else {
            assertThat(findings.findValuesAsText("rule")).containsAnyElementsOf(wanted);
        }
    }
}
