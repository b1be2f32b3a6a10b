package org.sweepscope.model.signoff;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a check is about. Numbers have changed their meaning over time; those here are of November 2026. */
enum Topic {
    OWNER("0", "The signer owns the changed files", "code ?owner"),
    SWEEP("1", "A green sweep and evals ran on a commit of the pull request", "(passing|green) sweep"),
    EVALS("2", "Evals pass on this image", "\\bevals? .*(pass|accura)"),
    RECIPE_LINK("3", "The recipe is published upstream", "recipe.* link|link.* recipe"),
    REUSE("4", "The run is pinned for reuse", "reuse|/use\\b"),
    TEMPLATE("5", "The sign-off uses the latest template", "checklist template"),
    IMAGES("6", "Images are the engines' own, and an open engine comes first", "upstream.* images?|engine-first"),
    DEPRECATED("7", "No deprecated model or scenario", "deprecated"),
    ARCHITECTURE("8", "No change to the model's architecture", "architecture"),
    CHAT_TEMPLATE("9", "Speculation is measured through the chat template", "chat.template"),
    PATCHES("10", "No engine patch without a waiver", "engine patch|patch.* waiver"),
    GOLDEN_LENGTH("11", "Agentic speculation forces the golden acceptance length", "golden"),
    APPEND_ONLY("12", "An append-only change only adds points", "append.only"),
    DRAFT("13", "The draft runs as shipped", "draft.*(shipped|precision|quantiz)"),
    FRONT_POINTS(
            "14", "Each curve has enough points on its front", "(pareto|front).* (coverage|points)|(five|5) .*points"),
    DESCRIPTION("15", "The description matches the change", "(pr|pull request) description"),
    OVERVIEW("16", "The vendor's overview lists the recipe", "overview"),
    METRICS("17", "Dynamo TRT-LLM publishes its metrics", "trt.* metrics|metrics.* publi"),
    RECIPES_RESOLVE("18a", "Recipes resolve", "(recipe|config_file).* resolve"),
    RECIPES_AGREE("18b", "Recipes agree with the master", "recipe.*(agree|match|consisten).* master|master.* recipe"),
    IMAGES_EXIST("18c", "New images exist", "images? (resolve|exist)"),
    PINS("18d", "Recipes pin no moving branch", "moving (branch|ref)|pinned orchestration"),
    DISPATCH("18e", "A dispatch to another repository is accepted there", "dispatch"),
    CHANGELOG_TEXT("18f", "The changelog's text is true and complete", "changelog.*(text|stale|descri|accura)"),
    REMOVED_POINTS("18g", "No removed point was needed for the front", "(remov|dropp).* points?|points? remov"),
    RETUNED_POINTS("18h", "No retuned point is much worse", "retun|regression"),
    STREAM_INTERVAL("18i", "The agentic stream interval is within its limit", "stream.interval");

    final String number;
    final String title;
    private final Pattern about;

    Topic(String number, String title, String about) {
        this.number = number;
        this.title = title;
        this.about = Pattern.compile(about, Pattern.CASE_INSENSITIVE);
    }

    /** Empty also for a title that fits several, as a guess could give a pass to the wrong check. */
    static Optional<Topic> of(String title) {
        List<Topic> fitting = Stream.of(values())
                .filter(topic -> topic.about.matcher(title).find())
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }
}
