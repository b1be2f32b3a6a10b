package org.sweepscope.app.bench;

import java.nio.file.Path;
import java.util.List;

/** A whole {@code matrix} against Python only loading the master file. */
final class MatrixBenchmark implements Benchmark {
    static final String MASTER = "configs/nvidia-master.yaml";

    @Override
    public String name() {
        return "matrix";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        Path august = bench.august();
        return List.of(Figure.time(
                "`matrix` of the NVIDIA master",
                "`yaml.safe_load` of that file",
                bench.alternate(
                        1,
                        15,
                        () -> bench.sweepscope("matrix", august, "--config-files", MASTER),
                        () -> bench.loadInPython(List.of(august.resolve(MASTER)))),
                0.8));
    }
}
