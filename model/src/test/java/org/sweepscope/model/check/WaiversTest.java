package org.sweepscope.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.Fixture;

class WaiversTest {
    @TempDir
    Path folder;

    private Report check(String waivers) {
        return Checker.check(Fixture.current("trtllm")
                .row("decode.dp-attn=true")
                .entry("router.version=9.9.9")
                .file(Waivers.FILE, "format: 1\n" + waivers)
                .open(folder));
    }

    @Test
    void aDisabledRuleIsNeitherRunNorCountedAsAPass() {
        Report report = check("disable: [{rule: router-version, reason: pinned elsewhere}]");
        assertThat(report.findings()).map(finding -> finding.rule().id()).containsExactly("dp-attn-mismatch");
        assertThat(report.coverage().keySet()).map(RuleInfo::id).doesNotContain("router-version");
        assertThat(report.disabled()).isEqualTo(Map.of("router-version", "pinned elsewhere"));
    }

    @Test
    void anAcceptedFindingIsListedWithItsReason() {
        Report report = check(
                "accept: [{rule: dp-attn-mismatch, key: %s, row: 'agentic-coding[0].search-space[0]', reason: agreed}]"
                        .formatted(Fixture.KEY));
        assertThat(report.count(Severity.ERROR)).isZero();
        assertThat(report.accepted()).map(Waivers.Accepted::reason).containsExactly("agreed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "key: other, reason: r",
                "key: demo-fp8-b200-dynamo",
                "key: demo-fp8-b200-dynamo, rows: x, reason: r",
                "reason: r",
                "key: demo-fp8-b200-dynamo, message: prefill, reason: r"
            })
    void anItemThatIsWrongOrAboutSomethingElseHidesNothing(String fields) {
        assertThat(check("accept: [{rule: dp-attn-mismatch, " + fields + "}]").findings())
                .map(finding -> finding.rule().id())
                .contains("dp-attn-mismatch");
    }
}
