package org.sweepscope.model.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.matrix.Matrix;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

class LinksTest {
    @TempDir
    Path folder;

    private Links links(Fixture files) {
        return Links.of(Checker.check(files.open(folder)));
    }

    private static Point point(int conc, String image) {
        return Demo.point(Demo.deployment(2), conc, image, 1, Map.of());
    }

    private static Point labelled(
            String gpu, String framework, String precision, String spec, Topology topology, String offload) {
        return Demo.point(
                new Deployment("demo", gpu, framework, precision, spec, topology, 24, offload), 8, null, 1, Map.of());
    }

    @Test
    void anArmOfAnExperimentHasOnlyThePointsWithItsLabel() {
        String arm = Fixture.KEY + Entry.VARIANT_MARK + "fast";
        Links links = links(Demo.withTwin(Fixture.current("vllm"), arm, "", ""));

        assertThat(Stream.of("fast", "", "other")
                        .map(variant -> Demo.point(Demo.deployment(2).withVariant(variant), 8, Demo.IMAGE, 1, Map.of()))
                        .map(point -> links.link(point).configKey()))
                .containsExactly(arm, Fixture.KEY, Fixture.KEY);
    }

    @Test
    void everyLabelAndTheConcurrencyMustMatch() {
        Links links = links(Fixture.current("vllm"));
        Topology shape = Demo.deployment(2).topology();

        assertThat(links.link(point(8, "nvcr.io#demo/engine:1@sha256:ab")))
                .returns(Fixture.KEY, Link::configKey)
                .returns(true, Link::sameImage);
        assertThat(links.link(point(8, "other:2")))
                .returns(Link.Kind.EXACT, Link::kind)
                .returns(false, Link::sameImage);
        assertThat(links.link(point(9, Demo.IMAGE)))
                .returns(Link.Kind.UNLISTED, Link::kind)
                .returns(null, Link::configKey);
        assertThat(Stream.of(
                                labelled("gb200", "dynamo-vllm", "fp8", "none", shape, "none"),
                                labelled("b200", "vllm", "fp8", "none", shape, "none"),
                                labelled("b200", "dynamo-vllm", "fp4", "none", shape, "none"),
                                labelled("b200", "dynamo-vllm", "fp8", "mtp", shape, "none"),
                                labelled(
                                        "b200",
                                        "dynamo-vllm",
                                        "fp8",
                                        "none",
                                        Demo.deployment(3).topology(),
                                        "none"),
                                labelled("b200", "dynamo-vllm", "fp8", "none", shape, "on"))
                        .map(links::link))
                .containsOnly(Link.NONE);
        assertThat(links(Fixture.current("vllm").fixedLength()).link(point(8, null)))
                .isEqualTo(Link.NONE);
    }

    @Test
    void whatASourceDoesNotRecordCannotDisagree() {
        Links links = links(Fixture.current("vllm")
                .entry("precision=NVFP4", "framework=sglang-disagg")
                .row("kv-offloading=dram", "kv-offload-backend={name: hicache}", "decode.ep=0"));
        Topology shape = Demo.deployment(2).topology();
        BiFunction<Topology, String, Link.Kind> kind =
                (topology, offload) -> links.link(labelled("b200", "mori-sglang", "fp4", "none", topology, offload))
                        .kind();

        assertThat(List.of(
                        kind.apply(shape, "hicache"),
                        kind.apply(shape, "on"),
                        kind.apply(new Topology.UnknownSplit(24), "on")))
                .containsOnly(Link.Kind.EXACT);
        assertThat(List.of(kind.apply(shape, "lmcache"), kind.apply(shape, "none")))
                .containsOnly(Link.Kind.NONE);
    }

    @Test
    void theImageBreaksATieAndWithoutItTheLinkIsAmbiguous() {
        Links links = links(Demo.withTwin(Fixture.current("vllm"), "twin", "engine:1", "engine:2"));

        assertThat(links.link(point(8, Demo.IMAGE)).configKey()).isEqualTo(Fixture.KEY);
        assertThat(links.link(point(8, "nvcr.io/demo/engine:2")).configKey()).isEqualTo("twin");
        assertThat(links.link(point(8, null)))
                .returns(Link.Kind.AMBIGUOUS, Link::kind)
                .returns(null, Link::configKey)
                .returns(List.of(Fixture.KEY, "twin"), Link::keys);
    }

    @Test
    void aDoubtIsCertainOnlyWithTheImageAndEveryRow() {
        Links links = links(Fixture.current("vllm").recipe("roles.decode.workers=1", "roles.decode.nodes=1"));
        assertThat(links.doubt(point(8, Demo.IMAGE)).map(Doubt::title)).contains("Wrong GPU count");
        assertThat(links.doubt(point(8, "other:2")).map(Doubt::title)).contains("Possibly wrong GPU count");
        assertThat(links.doubt(point(9, Demo.IMAGE))).isEmpty();

        Fixture oneOfTwo = Demo.withTwin(
                Fixture.current("vllm").recipe("model.precision=fp4"), "twin", "r.yaml", "elsewhere.yaml");
        assertThat(links(oneOfTwo).doubt(point(8, Demo.IMAGE)).map(Doubt::describe))
                .contains("Possibly wrong label (precision-mismatch)");
    }

    @Test
    void otherFindingsAndMalformedRowsMarkNothing() {
        Links links = links(
                Demo.withTwin(Fixture.current("vllm").entry("router.version=1.1.0"), "broken", "[8, 16]", "[many]"));

        assertThat(links.link(point(8, Demo.IMAGE)).configKey()).isEqualTo(Fixture.KEY);
        assertThat(links.doubt(point(8, Demo.IMAGE))).isEmpty();
    }

    @Test
    void gpuHoursTakeTheNewestDurationAndElseTheDefault() {
        Workspace workspace = Fixture.current("vllm").open(folder);
        Row row = workspace.rows().get(0);
        PointSource points = TestPoint.source(List.of(
                Demo.point(Demo.deployment(2), 8, null, 1, Map.of("duration_seconds", 900.0)),
                Demo.point(Demo.deployment(2), 8, null, 2, Map.of("duration_seconds", 1800.0))));

        assertThat(GpuHours.of(Matrix.jobs(workspace, row))).isEqualTo(new GpuHours(48, 0, 2));
        assertThat(GpuHours.of(Matrix.jobs(workspace, row), workspace, points)).isEqualTo(new GpuHours(36, 1, 1));
        assertThat(new Measurements(Links.unchecked(workspace), points).of(row).neverMeasured())
                .containsExactly(16);

        Workspace fixed = Fixture.current("vllm").fixedLength().open(folder);
        assertThat(GpuHours.of(Matrix.jobs(fixed, fixed.rows().get(0))).describe())
                .isEqualTo("about 8.0 GPU-hours");
    }
}
