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
