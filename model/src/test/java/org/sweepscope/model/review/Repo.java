package org.sweepscope.model.review;

import java.io.IOException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.transport.RefSpec;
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

    /** {@code time} is in ISO 8601, with its offset. */
    public String commit(Fixture files, String time, String message) throws GitAPIException {
        files.write(folder);
        OffsetDateTime when = OffsetDateTime.parse(time);
        return commit(new PersonIdent(AUTHOR, when.toInstant(), when.getOffset()), message);
    }

    String commit() throws GitAPIException {
        return commit(AUTHOR, "Change");
    }

    private String commit(PersonIdent author, String message) throws GitAPIException {
        git.add().addFilepattern(".").call();
        git.add().addFilepattern(".").setUpdate(true).call();
        return git.commit()
                .setMessage(message)
                .setAuthor(author)
                .setCommitter(author)
                .setSign(false)
                .setNoVerify(true)
                .call()
                .name();
    }

    public void branch(String name) throws GitAPIException {
        git.checkout().setName(name).setCreateBranch(true).call();
    }

    public void checkout(String name) throws GitAPIException {
        git.checkout().setName(name).call();
    }

    /** Takes the main branch of a bundle, without its files. */
    public void fetchMain(Path bundle) throws GitAPIException {
        git.fetch()
                .setRemote(bundle.toString())
                .setRefSpecs(new RefSpec("refs/heads/main:refs/heads/main"))
                .call();
    }

    @Override
    public void close() {
        git.close();
    }
}
