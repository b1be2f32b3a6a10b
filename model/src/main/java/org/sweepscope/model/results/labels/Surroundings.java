package org.sweepscope.model.results.labels;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Names;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.shapes.GpuLayout;

/**
 * What the place of a result file says about it: the job folder or the server's files, and then the names in its path.
 *
 * @param record names the origin of the recorded hints, as in "its job folder"
 * @param problems why a record gave fewer labels than it might
 * @param countDoubt why the path gives no GPU count, or that it gives another than the record; empty if neither
 */
public record Surroundings(Hints hints, String record, List<String> problems, String countDoubt) {
    /** Reads each folder once for all the files of an import. */
    public static final class Finder {
        /** An AIPerf export lies this far below its job folder. */
        private static final int JOB_DEPTH = 6;

        private static final int SERVER_DEPTH = 3;

        /** The folders that a client makes for its output, below the one in which the server's files lie. */
        private static final Pattern OF_A_CLIENT =
                Pattern.compile("aiperf|artifact|conc|trial|^(?:c|run)?[-_]?\\d+\\W$|^(?:results?|client)\\W$");

        private final Map<String, SlurmJob> jobs = new HashMap<>();
        private final Map<List<Object>, Boolean> wordsInside = new HashMap<>();
        private final Map<String, ServerFiles> servers = new HashMap<>();

        public Surroundings of(String name, Neighbours files, Labels answered) {
            SlurmJob job = jobAround(name, files);
            ServerFiles server = gpus(job.labels()) > 0 ? ServerFiles.NONE : serverBeside(name, files);
            Labels recorded = job.labels().over(server.labels());
            PathHints path = PathHints.read(
                    name,
                    (folder, word) ->
                            wordsInside.computeIfAbsent(List.of(folder, word), key -> holds(folder, word, files)));
            Labels named = path.labels();
            String record = server.labels().values().isEmpty() ? "its job folder" : server.name();
            String doubt = path.doubt();
            if (gpus(recorded) > 0) {
                doubt = gpus(named) == 0 || gpus(named) == gpus(recorded)
                        ? ""
                        : "its path suggests " + Words.count(gpus(named), "GPU") + ", but " + record + " states "
                                + gpus(recorded) + ", which counts";
                // Parts of two layouts would make a third.
                named = named.without(Labels.LAYOUT);
            } else if (server.oneOfSeveral() && !named.has("gpus") && !named.has("decode-tp")) {
                named = named.without(List.of("tp"));
            }
            List<String> problems = new ArrayList<>(server.problems());
            job.problems().forEach(problem -> problems.add("the job folder gave only some labels: " + problem));
            return new Surroundings(new Hints(answered, recorded, named), record, problems, doubt);
        }

        private static boolean holds(String folder, Pattern word, Neighbours files) {
            try {
                return files.in(folder).stream().map(Names::lower).anyMatch(word.asPredicate());
            } catch (IOException e) {
                return false; // A file can be readable in a folder that cannot be listed.
            }
        }

        private static int gpus(Labels labels) {
            return LabelledLayout.of(labels).map(GpuLayout::gpus).orElse(0);
        }

        private SlurmJob jobAround(String name, Neighbours files) {
            String folder = Neighbours.folderOf(name);
            for (int depth = 0; depth < JOB_DEPTH && !folder.isEmpty(); depth++, folder = Neighbours.folderOf(folder)) {
                SlurmJob job = jobs.computeIfAbsent(folder, key -> SlurmJob.in(key, files));
                if (!job.equals(SlurmJob.NONE)) {
                    return job;
                }
            }
            return SlurmJob.NONE;
        }

        private ServerFiles serverBeside(String name, Neighbours files) {
            String folder = Neighbours.folderOf(name);
            for (int depth = 0;
                    depth < SERVER_DEPTH && !folder.isEmpty();
                    depth++, folder = Neighbours.folderOf(folder)) {
                ServerFiles server = servers.computeIfAbsent(folder, key -> ServerFiles.in(key, files));
                String own = Neighbours.fileName(folder).toLowerCase(Locale.ROOT);
                if (!server.equals(ServerFiles.NONE)
                        || !OF_A_CLIENT.matcher(own).find()
                        || gpus(PathHints.of(own)) > 0) {
                    return server;
                }
            }
            return ServerFiles.NONE;
        }
    }
}
