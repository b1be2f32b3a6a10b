package org.sweepscope.model.explain.steps;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.history.ConfigDifferences.EntryCommit;

/**
 * Losses, or gains, that came with the same change.
 *
 * @param title names the change: a new image, or else a commit, or else the run that measured the steps
 * @param steps the largest first
 */
public record StepGroup(String title, List<ExplainedStep> steps) {
    /** Elsewhere in a tag, a bare number is as likely to be the version of ROCm or PyTorch. */
    private static final Pattern RELEASE =
            Pattern.compile("(?:(?<=:)v?|(?<=[-_])v)\\d+\\.\\d+\\.\\d+(?:\\.?(?:rc|post|dev)\\d+)*");

    /** The losses, worst first, and then the gains, largest first. */
    static List<StepGroup> of(List<ExplainedStep> unordered) {
        List<ExplainedStep> steps = unordered.stream()
                .sorted(Comparator.comparing((ExplainedStep each) -> each.step().percent() > 0)
                        .thenComparingDouble(each -> -Math.abs(each.step().percent())))
                .toList();
        Map<String, Long> sharing = steps.stream()
                .filter(step -> newImage(step).isEmpty())
                .flatMap(step -> commits(step).stream().distinct())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        Map<List<Object>, StepGroup> groups = new LinkedHashMap<>();
        for (ExplainedStep step : steps) {
            String title = newImage(step)
                    .or(() -> commits(step).stream()
                            .reduce((earlier, later) ->
                                    sharing.getOrDefault(earlier, 0L) > sharing.getOrDefault(later, 0L)
                                            ? earlier
                                            : later))
                    .orElseGet(
                            () -> Words.capitalised(CurveStep.name(step.step().after())));
            groups.computeIfAbsent(
                            List.of(title, step.step().percent() < 0),
                            unseen -> new StepGroup(title, new ArrayList<>()))
                    .steps()
                    .add(step);
        }
        return List.copyOf(groups.values());
    }

    private static List<String> commits(ExplainedStep step) {
        return step.configs().differences().changes().stream()
                .map(StepGroup::name)
                .toList();
    }

    private static String name(EntryCommit change) {
        return change.pr() == null ? "Commit %.8s".formatted(change.commit()) : "Pull request " + change.pr();
    }

    /** Builds of one release for other GPUs count as one change, unless the build is all that changed. */
    private static Optional<String> newImage(ExplainedStep step) {
        return step.configs().differences().settings().stream()
                .filter(setting -> setting.path().equals(SideConfigs.IMAGE)
                        && !setting.values().contains(""))
                .findFirst()
                .map(setting -> {
                    String now = setting.values().get(1);
                    return "Image "
                            + (release(now).equals(release(setting.values().get(0))) ? now : release(now));
                });
    }

    /** "lmsysorg/sglang v0.5.11" for {@code lmsysorg/sglang:v0.5.11-cu130}. */
    static String release(String image) {
        int tag = image.lastIndexOf(':');
        Matcher version = RELEASE.matcher(image);
        return tag > 0 && !image.contains(", ") && version.find(tag)
                ? image.substring(0, tag) + " " + version.group()
                : image;
    }

    /** "4 losses, -65.8% to -25.2%; all recovered with lmsysorg/sglang v0.5.12". */
    public String summary() {
        double first = steps.get(0).step().percent();
        String range = Stream.of(first, steps.get(steps.size() - 1).step().percent())
                .map(Names::percent)
                .distinct()
                .collect(Collectors.joining(" to "));
        return (first < 0 ? Words.count(steps.size(), "loss", "losses") : Words.count(steps.size(), "gain")) + ", "
                + range + recoveries();
    }

    private String recoveries() {
        List<String> images = steps.stream()
                .flatMap(step -> Stream.ofNullable(step.recovery()))
                .map(recovery -> release(recovery.image()))
                .toList();
        if (images.isEmpty()) {
            return "";
        }
        String howMany = steps.size() == 1 ? "" : images.size() == steps.size() ? "all " : images.size() + " ";
        boolean oneImage = !images.contains("") && images.stream().distinct().count() == 1;
        return "; " + howMany + "recovered" + (oneImage ? " with " + images.get(0) : "");
    }
}
