package org.sweepscope.model.scripts;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.scripts.LauncherRoute.Step;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Row;

/**
 * A revision of srt-slurm that a launcher checks out.
 *
 * @param repository the address that it clones
 * @param ref a branch, tag or commit; {@code HEAD} for the default branch
 */
public record SrtSlurmPin(String repository, String ref) {
    private static final Pattern CLONE = Pattern.compile("git clone .*?(\\S*srt-slurm[\\w-]*)(?:\\.git)?(?: .*|$)");
    private static final Pattern BRANCH = Pattern.compile(" (?:--branch|-b)[ =](\\S+)");
    private static final Pattern CHECKOUT =
            Pattern.compile("git (?:-C \\S+ )?(?:checkout|switch)(?: -q| --quiet| --detach)* (\\S+).*");

    /** The pin, if the row's labels lead all of its launchers to one, and that is written out. */
    public static Optional<SrtSlurmPin> of(Launchers launchers, Row row) {
        List<SrtSlurmPin> pins = launchers.of(row.entry()).stream()
                .flatMap(launcher -> reached(launchers.steps(launcher, row)).stream())
                .distinct()
                .toList();
        return pins.size() == 1 && pins.get(0).ref().matches("(?!FETCH_HEAD)\\w[\\w./-]*")
                ? Optional.of(pins.get(0))
                : Optional.empty();
    }

    /** One for each set of undecided conditions under which the launcher clones or checks out. */
    private static Collection<SrtSlurmPin> reached(List<Step> steps) {
        Map<List<String>, SrtSlurmPin> pins = new HashMap<>();
        String repository = null;
        for (Step step : steps) {
            Matcher clone = CLONE.matcher(step.text());
            Matcher checkout = CHECKOUT.matcher(step.text());
            if (clone.matches()) {
                repository = clone.group(1);
                Matcher branch = BRANCH.matcher(step.text());
                pins.put(step.conditions(), new SrtSlurmPin(repository, branch.find() ? branch.group(1) : "HEAD"));
            } else if (step.text().startsWith("git clone ")) {
                repository = null;
            } else if (repository != null && checkout.matches()) {
                pins.put(step.conditions(), new SrtSlurmPin(repository, checkout.group(1)));
            }
        }
        return pins.values();
    }

    /** A commit is the same in every fork, while a branch or a tag of one name need not be. */
    public boolean holdsUpstream() {
        return ref.matches("\\p{XDigit}{7,40}")
                || UpstreamFacts.policy("srt-slurm-repositories").items().stream()
                        .anyMatch(name -> repository.endsWith(name.text()));
    }
}
