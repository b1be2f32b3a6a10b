package org.sweepscope.model.workspace;

import java.util.List;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlException;

/** What became of a row's reference to its recipe. */
public sealed interface RecipeLink {
    /** The variants that the reference selects; none unless it is {@link Resolved}. */
    default List<Recipe> variants() {
        return List.of();
    }

    /** A sentence on what the link leads to, or why it does not. */
    String describe();

    /** Why there is no variant to compare, in words that are the same for all links of a kind. */
    default String obstacle() {
        if (this instanceof None) {
            return "a shell script launches it";
        }
        if (this instanceof Foreign) {
            return "its kind of recipe is not checked";
        }
        return this instanceof External ? "its recipe lives only in srt-slurm" : "its recipe is missing or broken";
    }

    /** The row names no recipe: a shell script launches it. */
    record None() implements RecipeLink {
        @Override
        public String describe() {
            return "The row names no recipe; a shell script launches it.";
        }
    }

    /** The file is there, but is no srt-slurm recipe that Sweepscope can compare. */
    record Foreign(String path) implements RecipeLink {
        @Override
        public String describe() {
            return path + " is a kind of recipe that is not checked.";
        }
    }

    /** The file lives only in the srt-slurm repository, which the launcher clones. */
    record External(String path) implements RecipeLink {
        @Override
        public String describe() {
            return path + " lives in srt-slurm, not in this checkout.";
        }
    }

    record Missing(Span reference, String problem) implements RecipeLink {
        @Override
        public String describe() {
            return problem;
        }
    }

    /** The file is not valid YAML. */
    record Broken(ParsedFile file) implements RecipeLink {
        @Override
        public String describe() {
            return file.problem().map(YamlException::getMessage).orElse(file.path());
        }
    }

    record BadSelector(Span reference, ParsedFile file, YamlException problem) implements RecipeLink {
        @Override
        public String describe() {
            return problem.problem();
        }
    }

    /** A borrowed recipe comes from a clone of srt-slurm, which may be at another revision than the one launched. */
    record Resolved(
            Span reference,
            ParsedFile file,
            String selector,
            @Override List<Recipe> variants,
            boolean borrowed) implements RecipeLink {
        @Override
        public String describe() {
            return file.path() + (selector.isEmpty() ? "" : ":" + selector);
        }
    }
}
