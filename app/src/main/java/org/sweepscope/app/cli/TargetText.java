package org.sweepscope.app.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The value of a {@code --target}. It stays text, as its unit is known only with the X axis. */
final class TargetText implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
        if (text.strip().matches("\\$?-.*")) {
            throw new TypeConversionException("'" + text
                    + "' is below 0, where no result lies. Write a value of the X axis, such as 50 or 10ms.");
        }
        return text;
    }
}
