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
        return this instanceof External external ? external.problem() : "its recipe is missing or broken";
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
    record External(String path, String problem) implements RecipeLink {
        private static final String NO_CLONE = "its recipe lives only in srt-slurm";

        public External(String path) {
            this(path, NO_CLONE);
        }

        @Override
        public String describe() {
            return path + " lives in srt-slurm, not in this checkout."
                    + (problem.equals(NO_CLONE) ? "" : " The row is not compared: " + problem + ".");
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

    /**
     * The file is there, and the selector finds variants in it.
     *
     * @param borrowed it comes from a clone of srt-slurm, and so is not edited
     * @param doubt why it may not be the revision that is launched; empty when it is
     */
    record Resolved(
            Span reference,
            ParsedFile file,
            String selector,
            @Override List<Recipe> variants,
            boolean borrowed,
            String doubt)
            implements RecipeLink {
        public Resolved(Span reference, ParsedFile file, String selector, List<Recipe> variants, boolean borrowed) {
            this(reference, file, selector, variants, borrowed, borrowed ? SrtSlurmClone.ANY_REVISION : "");
        }

        @Override
        public String describe() {
            return file.path() + (selector.isEmpty() ? "" : ":" + selector);
        }
    }
}
