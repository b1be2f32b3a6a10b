package org.sweepscope.model.results.labels;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.OpenFile;
import org.sweepscope.model.results.Preview;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.points.Arms;

/** Files for which one answer about labels is likely to hold. */
public record LikeFiles(List<OpenFile> files) {
    /** Those that would be skipped come first, and those that lack nothing last. */
    public static List<LikeFiles> among(List<OpenFile> files) {
        return files.stream()
                .collect(Collectors.groupingBy(LikeFiles::likeness, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(LikeFiles::new)
                .sorted(Comparator.comparing((LikeFiles group) -> !group.skipped())
                        .thenComparing(group -> group.lacks().isEmpty()))
                .toList();
    }

    private static List<Object> likeness(OpenFile file) {
        Labels hinted = file.hinted(Labels.NONE);
        int conc = file.preview(Labels.NONE) instanceof Preview.Usable point ? point.conc() : hinted.count("conc");
        // Any word of a name may stand for another GPU count, so only the files of one sweep share an answer to that.
        String place = file.lacks().contains("gpus") ? file.source() : Neighbours.folderOf(file.source());
        return List.of(
                file.shape(),
                file.lacks(),
                hinted.only(List.of("model", "gpu", "framework")),
                Arms.trail(place, "", conc, false, null));
    }

    public List<String> lacks() {
        return files.get(0).lacks();
    }

    /** Whether they give no point without an answer. */
    public boolean skipped() {
        return files.get(0).preview(Labels.NONE) instanceof Preview.Unusable;
    }

    /** The name of the one file with its folder's, or that of the nearest folder that holds them all. */
    public String place() {
        String place = files.get(0).source();
        for (OpenFile file : files) {
            while (!file.source().startsWith(place)) {
                place = Neighbours.folderOf(place);
            }
        }
        return place.substring(Neighbours.folderOf(Neighbours.folderOf(place)).length());
    }
}
