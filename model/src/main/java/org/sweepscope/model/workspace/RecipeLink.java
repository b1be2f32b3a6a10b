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

    /** What the row is compared with: its variants, or an llm-d recipe restated as one, which cannot be edited or launched. */
    default List<Recipe> compared() {
        return variants();
    }

    /** A sentence on what the link leads to, or why it does not. */
    String describe();

    /** Why there is no variant to compare, in words that are the same for all links of a kind. */
    default String obstacle() {
        if (this instanceof None) {
            return "a shell script launches it";
        }
        if (this instanceof Foreign foreign) {
            return foreign.problem();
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

    /**
     * The file is there, but is no srt-slurm recipe that Sweepscope can edit or export.
     *
     * @param problem why there is nothing to compare, if that is so
     */
    record Foreign(String path, @Override List<Recipe> compared, String problem) implements RecipeLink {
        public Foreign(String path) {
            this(path, List.of(), "its kind of recipe is not checked");
        }

        @Override
        public String describe() {
            return compared.isEmpty() ? path + " is not compared with the row: " + problem + "." : path;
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
