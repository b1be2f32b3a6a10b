package org.sweepscope.model.edit.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;

class RecipeNamesTest {
    private RecipeNames names;

    @BeforeEach
    void read(@TempDir Path temp) {
        names = new RecipeNames(Fixture.legacy("vllm")
                .set(
                        Fixture.RECIPE,
                        "backend.",
                        "vllm_config.decode.max-num-seqs=8",
                        "decode_environment={NCCL_DEBUG: x}")
                .file(Fixture.RECIPES + "v.yaml", """
                        base: {engine: vllm, roles: {agg: {args: {max-num-seqs: 1, max-model-len: 2}}}}
                        override_a: {roles: {agg: {args: {cudagraph-max-size: 3}}}}
                        override_b: {}
                        """)
                .file(Fixture.RECIPES + "s.yaml", "{engine: sglang, roles: {agg: {args: {max-running-requests: 1}}}}")
                .open(temp));
    }

    private List<String> offered(String text, String engine) {
        return names.complete(text.replace("|", ""), text.indexOf('|'), engine).names().stream()
                .map(name -> name.text() + " " + name.recipes())
                .toList();
    }

    @Test
    void theEnginesArgumentsComeFromBothSchemasTheCommonestFirst() {
        String typed =
                "override_x:\n  roles:\n    prefill:\n      nodes: 1\n      args:\n        # note\n        max_|\n";
        assertThat(offered(typed, "vllm")).containsExactly("max-num-seqs 2", "max-model-len 1", "cudagraph-max-size 1");
        assertThat(offered(typed, "sglang")).containsExactly("max-running-requests 1");
    }

    @Test
    void whatTheBlockHasIsNotOffered() {
        assertThat(offered("""
                        backend:
                          vllm_config:
                            prefill:
                              max-num-seqs: 1
                              max|
                              cudagraph-max-size: 1
                            decode:
                              max-model-len: 1
                        """, "vllm")).containsExactly("max-model-len 1");
    }

    @Test
    void variablesAreOfferedAmongVariablesAndNothingInAValue() {
        assertThat(offered("roles:\n  agg:\n    env:\n      nc|", "")).containsExactly("NCCL_DEBUG 1");
        assertThat(offered("roles:\n  agg:\n    args:\n      a: max|", "")).isEmpty();
    }
}
