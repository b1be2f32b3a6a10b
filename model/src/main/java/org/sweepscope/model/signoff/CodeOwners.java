package org.sweepscope.model.signoff;

import static org.sweepscope.model.signoff.CheckStatus.FAIL;
import static org.sweepscope.model.signoff.CheckStatus.NOT_APPLICABLE;
import static org.sweepscope.model.signoff.CheckStatus.NOT_CHECKED;
import static org.sweepscope.model.signoff.CheckStatus.PASS;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.github.PullReader;
import org.sweepscope.model.workspace.FileTree;

/** Whether the signer owns the files of a pull request. */
final class CodeOwners {
    private record Line(String pattern, List<String> owners) {
        /** Unlike a line of .gitignore, {@code docs/*} does not reach into the folders of docs. */
        boolean matches(String file) {
            return new FastIgnoreRule(pattern).isMatch(file, false, pattern.endsWith("/*"));
        }

        boolean names(String login) {
            return owners.stream().anyMatch(("@" + login)::equalsIgnoreCase);
        }
    }

    private CodeOwners() {}

    static List<Evidence> judge(FileTree base, PullReader pull, @Nullable String named) {
        Optional<String> text = Stream.of(".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS")
                .flatMap(path -> Checklist.text(base, path).stream())
                .findFirst();
        if (text.isEmpty()) {
            return List.of(NOT_CHECKED.because("The base has no CODEOWNERS file."));
        }
        List<Line> lines = text.get()
                .lines()
                .map(line -> List.of(line.replaceFirst("(^|\\s)#.*", "").strip().split("\\s+")))
                .filter(words -> !words.get(0).isEmpty())
                .map(words -> new Line(words.get(0), words.subList(1, words.size())))
                .toList();
        String signer = named == null ? pull.user() : named.replaceFirst("^@", "");
        Map<Line, List<String>> owned = new LinkedHashMap<>();
        for (String file : pull.files()) {
            lines.stream()
                    .filter(line -> line.matches(file))
                    .reduce((earlier, later) -> later)
                    .filter(line -> !line.owners().isEmpty())
                    .ifPresent(line -> owned.computeIfAbsent(line, unseen -> new ArrayList<>())
                            .add(file));
        }
        boolean recognised = lines.stream().anyMatch(line -> line.names(signer));
        return owned.isEmpty()
                ? List.of(NOT_APPLICABLE.because("No changed file has an owner."))
                : owned.entrySet().stream()
                        .map(own -> judge(own.getKey(), own.getValue(), signer, recognised, pull))
                        .toList();
    }

    private static Evidence judge(Line line, List<String> files, String signer, boolean recognised, PullReader pull) {
        String subject = (files.size() == 1
                        ? files.get(0) + " belongs"
                        : files.size() + " files under " + line.pattern() + " belong")
                + " to " + Words.list(line.owners()) + ". ";
        if (line.names(signer)) {
            return PASS.because(subject + "That includes " + signer + ".");
        }
        if (line.pattern().equals("*") && recognised) {
            return PASS.because(subject + "Any code owner may sign for that line, and " + signer + " is one.");
        }
        List<String[]> teams = line.owners().stream()
                .filter(owner -> owner.matches("@[\\w-]+/[\\w-]+"))
                .map(owner -> owner.substring(1).split("/", 2))
                .toList();
        if (teams.isEmpty()) {
            return FAIL.because(subject + "That does not include " + signer + ".");
        }
        return teams.stream().anyMatch(team -> pull.confirmsMember(team[0], team[1], signer))
                ? PASS.because(subject + "GitHub confirms that " + signer + " is in the team.")
                : NOT_CHECKED.because(subject + "That does not name " + signer
                        + ", and GitHub does not confirm a place in the team.");
    }
}
