package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.MASTER;
import static org.sweepscope.model.Fixture.RECIPE;
import static org.sweepscope.model.Fixture.current;
import static org.sweepscope.model.Fixture.legacy;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import org.sweepscope.model.Fixture;

final class FileCases {
    private FileCases() {}

    private static Fixture selecting(String selector, String bundle) {
        return current("vllm").replace(MASTER, "r.yaml", "r.yaml:" + selector).file(RECIPE, bundle);
    }

    static List<RuleCase> all() {
        return List.of(
                fires(
                        "waiver-file",
                        "Did you mean router-version?",
                        current("vllm")
                                .file(Waivers.FILE, "format: 1\ndisable: [{rule: router-versoin, reason: r}]\n")),
                quiet(
                        "waiver-file",
                        "a complete item",
                        current("vllm")
                                .file(Waivers.FILE, "format: 1\ndisable: [{rule: router-version, reason: r}]\n")),
                fires(
                        "duplicate-yaml-key",
                        "name stands twice with different values",
                        current("vllm").replace(RECIPE, "name: demo", "name: a\nname: b")),
                quiet(
                        "duplicate-yaml-key",
                        "a merged key",
                        current("vllm").replace(RECIPE, "name: demo", "a: &a {x: 1}\nb: {<<: *a, x: 2}")),
                fires(
                        "embedded-json",
                        "decode compilation-config is not valid JSON",
                        current("vllm").decodeArgs("compilation-config='{\"a\": 1,}'")),
                quiet(
                        "embedded-json",
                        "a mapping, or a plain level",
                        current("vllm").decodeArgs("attention-config={a: 1}", "compilation-config='3'")),
                fires(
                        "orphan-recipe",
                        "No row names",
                        current("vllm").file(Fixture.RECIPES + "demo/old.yaml", "name: old\n")),
                quiet(
                        "orphan-recipe",
                        "a retired entry names it",
                        current("vllm")
                                .file(Fixture.RECIPES + "demo/old.yaml", "name: old\n")
                                .file(
                                        "configs/deprecated/a-master.yaml",
                                        current("vllm").text(MASTER).replace("r.yaml", "old.yaml"))),
                fires(
                        "runner-unknown",
                        "such as cluster:b200-lab",
                        current("vllm").entry("runner=cluster:b200-lob")),
                quiet("runner-unknown", "no runners file", current("vllm").without("configs/runners.yaml")),
                fires(
                        "key-name-mismatch",
                        "precision is fp4, but the key does not hold fp4",
                        current("vllm").entry("precision=fp4")),
                fires(
                        "key-name-mismatch",
                        "does not hold gb200",
                        current("vllm").entry("runner=cluster:gb200-lab")),
                quiet(
                        "key-name-mismatch",
                        "a format of the precision",
                        current("vllm").replace(Fixture.MASTER, "demo-fp8", "demo-mxfp8")),
                quiet("key-name-mismatch", "the framework is not compared", current("sglang")),
                fires(
                        "duplicate-point",
                        "Concurrency 8 is listed twice",
                        current("vllm").row("conc-list=[8, 16, 8]")),
                quiet(
                        "duplicate-point",
                        "rows that differ",
                        current("vllm")
                                .entry(
                                        "scenarios.agentic-coding[0].search-space=[{conc-list: [8], tp: 4}, {conc-list: [8], tp: 8}]")),
                fires("yaml-syntax", "Not valid YAML", current("vllm").file(RECIPE, "a: [1\n")),
                quiet(
                        "yaml-syntax",
                        "a setup script's asset",
                        current("vllm").file(Fixture.RECIPES + "configs/t.yaml", "{{ x")),
                fires("recipe-missing", "Did you mean r.yaml?", legacy("vllm").replace(MASTER, "r.yaml", "s.yaml")),
                fires(
                        "recipe-missing",
                        "does not exist",
                        current("vllm").replace(MASTER, "recipes/demo/", "recipes/elsewhere/")),
                fires(
                        "recipe-missing",
                        "plain relative path",
                        legacy("vllm").replace(MASTER, "recipes/demo/", "recipes/../demo/")),
                quiet(
                        "recipe-missing",
                        "it lives in srt-slurm",
                        legacy("vllm").replace(MASTER, "recipes/demo/", "recipes/elsewhere/")),
                fires(
                        "recipe-selector",
                        "no variant override_b",
                        selecting("override_b", "base: {}\noverride_a: {}\n")),
                fires(
                        "recipe-selector",
                        "no [2]",
                        selecting("zip_override_a[2]", "base: {}\nzip_override_a: {x: [1, 2]}\n")),
                fires(
                        "recipe-selector",
                        "has 3 items",
                        selecting("zip_override_a[0]", "base: {}\nzip_override_a: {x: [1, 2], y: [1, 2, 3]}\n")),
                fires("recipe-selector", "Drop the selector", selecting("override_a", "name: plain\n")),
                quiet(
                        "recipe-selector",
                        "a one-item list fits",
                        selecting("zip_override_a[1]", "base: {}\nzip_override_a: {x: [1, 2], y: [1]}\n")));
    }
}
