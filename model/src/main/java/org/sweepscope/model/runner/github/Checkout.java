package org.sweepscope.model.runner.github;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.review.WorkTree;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;

/**
 * What a submission takes from the user's repository: {@code HEAD}, the uncommitted changes under the workspace, and the
 * draft on top. Reading it writes nothing. Committing it uses an index of its own and moves no existing branch.
 */
final class Checkout {
    private final Git git;
    private final String prefix;
    private final String head;
    private final Editor editor;

    /** Paths from the repository's root, each with the id of its content when it was read; empty for a deleted file. */
    private final Map<String, String> uncommitted = new TreeMap<>();

    private final List<String> leftOut = new ArrayList<>();

    private Checkout(Git git, String prefix, Editor editor) {
        this.git = git;
        this.prefix = prefix;
        this.editor = editor;
        head = git.ask("rev-parse", "--verify", "-q", "HEAD")
                .orElseThrow(() -> new SweepscopeException("git finds no commit in " + git.root() + "."));
        // A copy that merely lies under some repository, such as one of dotfiles, must not push that.
        if (git.run("ls-tree", head, "--", path(editor.workspace().layout().configs()))
                .isEmpty()) {
            throw new SweepscopeException("The git repository at " + git.root() + " does not track " + editor.folder()
                    + ". Open a clone of InferenceX.");
        }
        readStatus();
    }

    static Checkout read(Editor editor, Map<String, String> environment, Progress progress) {
        WorkTree tree = WorkTree.around(editor.folder())
                .orElseThrow(() -> new SweepscopeException(
                        editor.folder() + " is not in a git repository. GitHub runs pushed commits, so open a clone."));
        return new Checkout(new Git(tree.root(), environment, progress), tree.prefix(), editor);
    }

    /** An untracked file goes along only if the workspace reads it: any other may be private. */
    private void readStatus() {
        Workspace workspace = editor.workspace();
        Set<String> read =
                workspace.files().stream().map(file -> prefix + file.path()).collect(Collectors.toSet());
        String scripts = prefix + workspace.layout().setupScripts() + "/";
        String status = git.run(
                "status",
                "--porcelain",
                "-z",
                "--no-renames",
                "--untracked-files=all",
                "--ignore-submodules=all",
                "--",
                prefix.isEmpty() ? "." : prefix);
        for (String line : Pattern.compile("\0")
                .splitAsStream(status)
                .filter(text -> !text.isEmpty())
                .toList()) {
            String path = line.substring(3);
            if (line.matches("(?s)(U.|.U|AA|DD) .*")) {
                throw new SweepscopeException(path + " has an unresolved merge conflict.");
            } else if (line.startsWith("??") && !read.contains(path) && !path.startsWith(scripts)) {
                leftOut.add(path);
            } else {
                uncommitted.put(
                        path, Files.isRegularFile(git.root().resolve(path)) ? git.run("hash-object", "--", path) : "");
            }
        }
    }

    /** Reads the repository again, and refuses it if it is no longer what the user was shown. */
    Checkout confirmed(Progress progress) {
        Checkout now = new Checkout(git.reporting(progress), prefix, editor);
        if (!now.head.equals(head) || !now.uncommitted.equals(uncommitted)) {
            throw new SweepscopeException(
                    "The repository has changed since the plan was made. Submit again to see the new plan.");
        }
        return now;
    }

    Git git() {
        return git;
    }

    String head() {
        return head;
    }

    /** From the repository's root. */
    String path(String workspaceFile) {
        return prefix + workspaceFile;
    }

    /** The files in which the commit will differ from {@code HEAD}. */
    List<String> files() {
        return Stream.concat(
                        uncommitted.keySet().stream(),
                        editor.draft().changes().stream().map(change -> path(change.file())))
                .distinct()
                .sorted()
                .toList();
    }

    /** Untracked files that stay behind. */
    List<String> leftOut() {
        return leftOut;
    }

    /** The id of the new commit, or of {@code HEAD} when nothing differs. */
    String commit(String message) {
        return files().isEmpty()
                ? head
                : commitOn(
                        head,
                        message,
                        uncommitted.keySet(),
                        editor.draft().changes().stream()
                                .filter(change -> !change.deleted())
                                .map(Draft.Change::after)
                                .toList(),
                        editor.draft().changes().stream()
                                .filter(Draft.Change::deleted)
                                .map(Draft.Change::file)
                                .toList());
    }

    String commitOn(String parent, Amendment amendment) {
        return commitOn(parent, amendment.message() + "\n", Set.of(), amendment.written(), amendment.removed());
    }

    /** Whether a commit has a file in a folder of the workspace. */
    Predicate<String> holds(String commit, String folder) {
        Set<String> paths = Pattern.compile("\0")
                .splitAsStream(git.run("ls-tree", "-r", "-z", "--name-only", commit, "--", path(folder)))
                .collect(Collectors.toSet());
        return file -> paths.contains(path(file));
    }

    private String commitOn(
            String parent, String message, Set<String> fromDisk, List<Source> texts, List<String> removed) {
        Path index =
                Path.of(git.run("rev-parse", "--absolute-git-dir")).resolve("sweepscope-index-" + UUID.randomUUID());
        Git own = git.withIndex(index);
        try {
            own.run("read-tree", parent);
            own.feed(
                    fromDisk.stream()
                            .map(path -> path + "\0")
                            .collect(Collectors.joining())
                            .getBytes(StandardCharsets.UTF_8),
                    "update-index",
                    "--add",
                    "--remove",
                    "--replace",
                    "-z",
                    "--stdin");
            for (Source text : texts) {
                String path = path(text.file());
                String origin = editor.draft()
                        .change(text.file())
                        .map(Draft.Change::movedFrom)
                        .orElse(text.file());
                String staged = own.run("ls-files", "--stage", "--", path(origin));
                if (staged.startsWith("120000")) {
                    throw new SweepscopeException(
                            path + " is a link, so its draft cannot be committed. Save the draft first.");
                }
                String blob = own.feed(text.bytes(), "hash-object", "-w", "--stdin", "--path=" + path);
                own.run(
                        "update-index",
                        "--add",
                        "--cacheinfo",
                        staged.startsWith("100755") ? "100755" : "100644",
                        blob,
                        path);
            }
            removed.forEach(file -> own.run("update-index", "--force-remove", "--", path(file)));
            return own.feed(
                    message.getBytes(StandardCharsets.UTF_8), "commit-tree", own.run("write-tree"), "-p", parent);
        } finally {
            index.toFile().delete();
        }
    }
}
