package org.sweepscope.model.check.policy;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;

/** The files {@code docs/waiver/<pull request>.md}. Each is filed by the pull request that brings its patch. */
final class PatchWaivers {
    private final String folder;
    private final List<Source> waivers;
    private final Baseline baseline;
    private final @Nullable LaunchScripts before;

    PatchWaivers(Scope scope) {
        folder = scope.handbook().waiverFolder();
        waivers = scope.handbook().waivers().stream()
                .filter(waiver -> !waiver.text().isBlank())
                .toList();
        baseline = scope.baseline();
        before = scope.baseScripts().orElse(null);
    }

    /** Where this change's waiver belongs. */
    String ownPath() {
        Integer number = baseline.pullRequest();
        return folder + "/" + (number == null ? "<pull request>" : number) + ".md";
    }

    /** The change's own waiver, or for a patch that the base has, one there that names its script or its entry. */
    Optional<String> covering(String key, PatchScan.Patch patch) {
        String file = patch.place().file();
        Pattern naming = Pattern.compile(
                "(?<![\\w.-])(?:%s|%s)(?![\\w-])".formatted(Pattern.quote(key), Pattern.quote(SlashPaths.name(file))));
        return waivers.stream()
                .filter(waiver -> isOwn(waiver)
                        || (inBase(file, patch.place().text())
                                && earlier(waiver)
                                        .filter(old ->
                                                naming.matcher(old.text()).find())
                                        .isPresent()))
                .map(Source::file)
                .findFirst();
    }

    private boolean isOwn(Source waiver) {
        Workspace base = baseline.base();
        return baseline.pullRequest() != null
                ? waiver.file().equals(ownPath())
                : base != null && !base.tree().isFile(waiver.file());
    }

    private Optional<Source> earlier(Source waiver) {
        return before == null ? Optional.of(waiver) : before.source(waiver.file());
    }

    private boolean inBase(String file, String command) {
        return before == null
                || before.source(file)
                        .filter(old -> old.text().contains(command))
                        .isPresent();
    }
}
