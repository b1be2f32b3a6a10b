package org.sweepscope.app.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.FileTree;
import org.sweepscope.model.workspace.Workspace;

/** A whole {@code check} against Python only loading the files that it reads. */
final class CheckBenchmark implements Benchmark {
    @Override
    public String name() {
        return "check";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        Path august = bench.august();
        List<Path> files = yamlRead(august);
        return List.of(Figure.time(
                "`check` on `august`",
                "`yaml.safe_load` of its " + files.size() + " files",
                bench.alternate(1, 7, () -> bench.sweepscope("check", august), () -> bench.loadInPython(files)),
                0.25));
    }

    private static List<Path> yamlRead(Path folder) {
        Watched tree = new Watched(new DiskTree(folder), new ConcurrentSkipListSet<>());
        Checker.check(Workspace.open(folder).reload(tree));
        return tree.seen().stream()
                .filter(path -> path.matches(".*\\.ya?ml"))
                .map(folder::resolve)
                .toList();
    }

    private record Watched(FileTree tree, Set<String> seen) implements FileTree {
        @Override
        public Optional<byte[]> read(String path) {
            Optional<byte[]> content = tree.read(path);
            content.ifPresent(found -> seen.add(path));
            return content;
        }

        @Override
        public boolean isFile(String path) {
            return tree.isFile(path);
        }

        @Override
        public boolean isFolder(String path) {
            return tree.isFolder(path);
        }

        @Override
        public List<String> files(String folder) {
            return tree.files(folder);
        }
    }
}
