package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.current;
import static org.sweepscope.model.Fixture.legacy;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;

final class ProvenanceCases {
    private static final String COMMIT = "0a1b2c3d4e5f60718293a4b5c6d7e8f901234567";

    private ProvenanceCases() {}

    static List<RuleCase> all() {
        return List.of(
                fires(
                        "identity-image",
                        "identity says nvcr.io/demo/engine:0",
                        current("vllm").recipe("identity.container.image=nvcr.io/demo/engine:0")),
                quiet(
                        "identity-image",
                        "a digest on one side",
                        current("vllm").recipe("identity.container.image=nvcr.io#demo/engine:1@sha256:ab")),
                fires(
                        "identity-model",
                        "identity.model.repo is demo/Other",
                        current("vllm").recipe("identity.model.repo=demo/Other")),
                quiet(
                        "identity-model",
                        "an identity that the master fills",
                        current("vllm").recipe("identity.model={}")),
                fires(
                        "identity-dynamo",
                        "says Dynamo 1.1.0, but it pins 1.2.0",
                        current("vllm").recipe("identity.frameworks.dynamo=1.1.0")),
                quiet(
                        "identity-dynamo",
                        "a commit against a release",
                        current("vllm").recipe("identity.frameworks.dynamo=" + COMMIT)),
                fires("router-name", "frontend is sglang", current("sglang").recipe("frontend.type=sglang")),
                quiet(
                        "router-name",
                        "no router",
                        current("sglang").entry("-router").recipe("frontend.type=sglang")),
                fires("engine-mismatch", "the recipe runs vllm", current("vllm").entry("framework=dynamo-sglang")),
                quiet("engine-mismatch", "a short name", current("sglang").entry("framework=sgl-router")),
                quiet(
                        "engine-mismatch",
                        "TileRT prefills with vLLM",
                        current("tilert").recipe("roles.prefill.engine=vllm")),
                fires(
                        "precision-mismatch",
                        "model.precision is fp4",
                        current("vllm").recipe("model.precision=fp4")),
                quiet("precision-mismatch", "a vendor's prefix", current("vllm").recipe("model.precision=mxfp8")),
                fires("gpu-type-mismatch", "gpu_type is gb200", current("vllm").recipe("resources.gpu_type=gb200")),
                quiet("gpu-type-mismatch", "letter case", current("vllm").recipe("resources.gpu_type=B200")),
                fires(
                        "image-mismatch",
                        "runs nvcr.io/demo/engine:2",
                        current("vllm").recipe("model.container=nvcr.io/demo/engine:2")),
                quiet("image-mismatch", "a launcher's alias", legacy("sglang").recipe("model.container=dynamo-sglang")),
                quiet(
                        "image-mismatch",
                        "another spelling",
                        current("vllm").recipe("model.container=nvcr.io#demo/engine:1")),
                quiet("image-mismatch", "a fragment", current("vllm").recipe("-model")),
                fires(
                        "image-spelling",
                        "spells it nvcr.io#demo",
                        current("vllm").recipe("model.container=nvcr.io#demo/engine:1")),
                fires(
                        "image-spelling",
                        "spells it docker.io/a/b",
                        current("vllm").entry("image=a/b").recipe("model.container=docker.io/a/b")),
                fires("image-spelling", "as nvcr.io#demo", legacy("trtllm").entry("runner=cluster:h200-lab")),
                quiet(
                        "image-spelling",
                        "TRT-LLM on H200 needs the #",
                        legacy("trtllm")
                                .entry("runner=cluster:h200-lab")
                                .recipe("model.container=nvcr.io#demo/engine:1")),
                fires("router-version", "pins Dynamo 1.3.0", legacy("vllm").recipe("dynamo.wheel=1.3.0")),
                fires(
                        "router-version",
                        "expects Dynamo 1.3.0",
                        current("vllm").recipe("dynamo.install=false", "identity.frameworks.dynamo=1.3.0")),
                fires(
                        "router-version",
                        "if both are the same code",
                        legacy("vllm").recipe("dynamo={hash: " + COMMIT + "}")),
                quiet(
                        "router-version",
                        "identity vouches for the commit",
                        legacy("vllm").recipe("dynamo={hash: " + COMMIT + "}", "identity.frameworks.dynamo=1.2.0")),
                quiet(
                        "router-version",
                        "a short commit",
                        current("vllm").entry("router.version=0a1b2c3").recipe("dynamo.source={rev: " + COMMIT + "}")),
                quiet(
                        "router-version",
                        "tag and wheel spellings",
                        current("vllm").entry("router.version=v1.3.0-dev.1").recipe("dynamo.source.wheel=1.3.0.dev1")),
                quiet(
                        "router-version",
                        "an inert pin",
                        legacy("vllm").recipe("dynamo={install: false, version: 0.8.0}")));
    }
}
