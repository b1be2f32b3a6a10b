package org.sweepscope.model.results.points;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where the files of one benchmark job lie. Two files are of one job if their places are equal. A job may have measured
 * several points, so a place narrows the search for a file's point and does not end it.
 *
 * @param folders down to the job's own, with an archive as the folder that it unpacks to
 * @param artifact the name that the job's artifacts share, if InferenceX's workflows uploaded them, and else empty
 */
public record JobPlace(List<String> folders, String artifact) {
    private static final Pattern ARCHIVE = Pattern.compile("(?i)\\.(?:zip|tar|tgz|tar\\.\\w+)!$");
    private static final Pattern SECOND_DOWNLOAD = Pattern.compile(" ?\\(\\d+\\)$");
    private static final Pattern ARTIFACT = Pattern.compile(
            "(?:bmk_agentic|bmk|agentic|(?:multinode_)?server_logs|gpu_metrics|power_audit)_(.*conc.*|.{60,})");
    private static final Pattern PAIRED = Pattern.compile("(?:bmk_)?agentic_(.+)");
    private static final String AIPERF = "aiperf_artifacts";

    /** {@code file} is a name as imports record it, such as {@code /runs/agentic_x.zip!/server.log}. */
    public static JobPlace of(String file) {
        String[] names = file.split("[/\\\\]", -1);
        List<String> folders = new ArrayList<>();
        for (int i = 0; i < names.length - 1 && !names[i].equals(AIPERF); i++) {
            String name = SECOND_DOWNLOAD
                    .matcher(ARCHIVE.matcher(names[i]).replaceFirst(""))
                    .replaceFirst("");
            Matcher artifact = ARTIFACT.matcher(name);
            if (artifact.matches()) {
                return new JobPlace(List.copyOf(folders), artifact.group(1));
            }
            Matcher paired = PAIRED.matcher(name);
            folders.add(paired.matches() ? "agentic_" + paired.group(1) : name);
        }
        return new JobPlace(List.copyOf(folders), "");
    }

    /** Equal for equal places, to store and compare. */
    public String key() {
        return String.join("/", folders) + "/" + artifact;
    }
}
