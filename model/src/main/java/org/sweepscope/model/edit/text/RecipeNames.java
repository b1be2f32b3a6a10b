package org.sweepscope.model.edit.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Workspace;

/** The arguments, variables and other keys that a checkout's recipes use, by engine and block, to complete one that is typed. */
public final class RecipeNames {
    private static final Pattern KEY = Pattern.compile("([ -]*)[\"']?([\\w./-]+)[\"']?:(?:\\s.*)?");
    private static final Pattern BEGUN = Pattern.compile("( *(?:- +)?)((?:\\w[\\w./-]*)?)");

    /** A name, and the number of recipe files that have it. */
    public record Name(String text, int recipes) {}

    /** The names that can replace the text from {@code start} to the caret, the best first. */
    public record Offer(int start, List<Name> names) {
        public static final Offer NONE = new Offer(0, List.of());
    }

    private record Use(String engine, String block, String name) {}

    private final Map<Use, Integer> uses = new HashMap<>();

    public RecipeNames(Workspace workspace) {
        for (ParsedFile file : workspace.recipeFiles()) {
            Set<Use> own = new HashSet<>();
            for (Recipe recipe : FileVariants.all(file)) {
                String engine = engine(recipe);
                recipe.root()
                        .walk((keys, field) ->
                                own.add(new Use(engine, block(keys.subList(0, keys.size() - 1)), field.name())));
            }
            own.forEach(use -> uses.merge(use, 1, Integer::sum));
        }
    }

    /** Empty for a recipe without roles. */
    public static String engine(Recipe recipe) {
        return recipe.roles().stream()
                .findFirst()
                .map(role -> role.engineName())
                .orElse("");
    }

    /** The same for all variants and roles, and for the arguments and variables of both schemas. */
    private static String block(List<String> keys) {
        if (keys.isEmpty()) {
            return "";
        }
        boolean variant = keys.get(0).equals("base") || keys.get(0).contains("override_");
        List<String> path = new ArrayList<>(keys.subList(variant ? 1 : 0, keys.size()));
        if (path.size() >= 2 && path.get(0).equals("roles")) {
            path.set(1, "");
            path.subList(0, path.size() > 2 ? 2 : 0).clear();
        } else if (path.size() >= 3
                && path.get(0).equals("backend")
                && path.get(1).endsWith("_config")) {
            path.set(2, "args");
            path.subList(0, 2).clear();
        } else if (!path.isEmpty() && path.get(path.size() - 1).endsWith("environment")) {
            return "env";
        }
        return String.join("/", path);
    }

    /**
     * Completes the key that ends at the caret. The block is read from the indentation, since half a key does not parse.
     *
     * @param engine empty when it is not known
     */
    public Offer complete(String text, int caret, String engine) {
        List<String> above = List.of(text.substring(0, caret).split("\n", -1));
        List<String> below = List.of(text.substring(caret).split("\n", -1));
        Matcher begun = BEGUN.matcher(above.get(above.size() - 1));
        if (!begun.matches() || !(below.get(0).isBlank() || below.get(0).startsWith(":"))) {
            return Offer.NONE;
        }
        int indent = begun.group(1).length();
        Set<String> taken = new HashSet<>();
        List<String> parents = new ArrayList<>();
        int depth = indent;
        for (int i = above.size() - 2; i >= 0; i--) {
            Matcher key = KEY.matcher(above.get(i));
            if (key.matches() && key.group(1).length() < depth) {
                depth = key.group(1).length();
                parents.add(0, key.group(2));
            } else if (key.matches() && parents.isEmpty() && isAt(key, indent)) {
                taken.add(alike(key.group(2)));
            }
        }
        below.stream()
                .skip(1)
                .map(KEY::matcher)
                .filter(Matcher::matches)
                .takeWhile(key -> key.group(1).length() >= indent)
                .filter(key -> isAt(key, indent))
                .forEach(key -> taken.add(alike(key.group(2))));
        return new Offer(caret - begun.group(2).length(), names(block(parents), engine, alike(begun.group(2)), taken));
    }

    private static boolean isAt(Matcher key, int indent) {
        return key.group(1).length() == indent && key.group(1).isBlank();
    }

    private List<Name> names(String block, String engine, String typed, Set<String> taken) {
        Map<String, Integer> counts = new TreeMap<>();
        uses.forEach((use, count) -> {
            if (use.block().equals(block)
                    && (engine.isEmpty() || use.engine().equals(engine))
                    && alike(use.name()).contains(typed)
                    && !taken.contains(alike(use.name()))) {
                counts.merge(use.name(), count, Integer::sum);
            }
        });
        return counts.entrySet().stream()
                .map(name -> new Name(name.getKey(), name.getValue()))
                .sorted(Comparator.comparing((Name name) -> !alike(name.text()).startsWith(typed))
                        .thenComparing(name -> -name.recipes()))
                .toList();
    }

    private static String alike(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
