package org.sweepscope.model.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A failure whose message is written for the user: it names the file, the place and the cause. */
public class SweepscopeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SweepscopeException(String message) {
        super(message);
    }

    public SweepscopeException(String message, Throwable cause) {
        super(message, cause);
    }

    /** "Cannot {@code action} {@code path}: reason", with the reason in words rather than as a class name. */
    public static SweepscopeException cannot(String action, Object path, IOException cause) {
        return new SweepscopeException("Cannot " + action + " " + path + ": " + reason(cause) + ".", cause);
    }

    public static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof FileAlreadyExistsException e) {
            return e.getFile() + " is in the way";
        }
        String text = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
        return text == null ? cause.getClass().getSimpleName() : text;
    }
}
