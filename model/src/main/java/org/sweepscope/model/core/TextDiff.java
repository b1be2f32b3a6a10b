package org.sweepscope.model.core;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Line differences in the unified format. */
public final class TextDiff {
    private static final int CONTEXT = 3;
    private static final String NO_NEWLINE = "\n\\ No newline at end of file";

    private TextDiff() {}

    /** Empty for equal texts. Line ends are part of the lines, so that the result applies as a patch. */
    public static String unified(String oldName, String oldText, String newName, String newText) {
        List<String> before = lines(oldText);
        return UnifiedDiffUtils.generateUnifiedDiff(
                        oldName, newName, before, DiffUtils.diff(before, lines(newText)), CONTEXT)
                .stream()
                .map(line -> line + "\n")
                .collect(Collectors.joining());
    }

    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        String last = lines.remove(lines.size() - 1);
        if (!last.isEmpty()) {
            lines.add(last + NO_NEWLINE);
        }
        return lines;
    }
}
