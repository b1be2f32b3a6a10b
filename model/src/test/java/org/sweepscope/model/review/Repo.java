package org.sweepscope.model.review;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.PersonIdent;
import org.sweepscope.model.Fixture;

/** A git repository that a test fills. */
public final class Repo implements AutoCloseable {
    private static final PersonIdent AUTHOR = new PersonIdent("Test", "test@example.invalid");

    final Git git;
    private final Path folder;

    public Repo(Path folder) throws GitAPIException, IOException {
        QuietGit.install();
        this.folder = folder;
        git = Git.init().setDirectory(folder.toFile()).setInitialBranch("main").call();
        configure("autocrlf", "false");
    }

    void configure(String coreSetting, String value) throws IOException {
        git.getRepository().getConfig().setString("core", null, coreSetting, value);
        git.getRepository().getConfig().save();
    }

    public String commit(Fixture files) throws GitAPIException {
        files.write(folder);
        return commit();
    }

    String commit() throws GitAPIException {
        git.add().addFilepattern(".").call();
        git.add().addFilepattern(".").setUpdate(true).call();
        return git.commit()
                .setMessage("Change")
                .setAuthor(AUTHOR)
                .setCommitter(AUTHOR)
                .setSign(false)
                .setNoVerify(true)
                .call()
                .name();
    }

    void branch(String name) throws GitAPIException {
        git.checkout().setName(name).setCreateBranch(true).call();
    }

    void checkout(String name) throws GitAPIException {
        git.checkout().setName(name).call();
    }

    @Override
    public void close() {
        git.close();
    }
}
