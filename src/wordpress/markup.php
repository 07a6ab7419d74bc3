<?php
/**
 * What an author has asked for, as one tag. It calls nothing of WordPress.
 *
 * Only a declared tag and its declared attributes are written, so an author who may not post HTML gets none through. The
 * values are the tag's to read, and it says what is wrong with one.
 */

namespace Pipworks;

/** A name without its case, spaces and signs. */
function plain( string $name ): string {
	return preg_replace( '/[^a-z\d]/', '', strtolower( $name ) );
}

/** Later filters would take a bracket for a shortcode, and a new line for a paragraph. */
function as_text( string $text ): string {
	$escaped = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	return strtr( $escaped, array( '[' => '&#091;', ']' => '&#093;', "\n" => '&#010;', "\r" => '' ) );
}

/** A post holds a value as HTML, whether the block, the editor or WordPress itself has escaped it. */
function typed( $value ): string {
	$text = is_bool( $value ) ? var_export( $value, true ) : ( is_scalar( $value ) ? (string) $value : '' );
	return html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/** Undoes what word processors and the editor do to a shortcode: line breaks, hard spaces, spaces round `=` and curly quotes. */
function tidy_shortcode( string $text ): string {
	$text = preg_replace( '/<br\s*\/?>|<\/?p>|&nbsp;/', ' ', $text );
	$pair = '/([\w-]+)\s*=\s*(?|("[^"]*")|(\'[^\']*\')|(?:[“”„″]|&quot;)(.*?)(?:[“”″"]|&quot;)(?=\s|$)|[‘’](.*?)[‘’\'](?=\s|$)|(\S*?)(?=,?(?:\s|$))),?/su';
	$tidy = function ( array $found ): string {
		$is_quoted = preg_match( '/^("[^"]*"|\'[^\']*\')$/', $found[2] );
		return " $found[1]=" . ( $is_quoted ? $found[2] : '"' . str_replace( '"', '&quot;', $found[2] ) . '"' ) . ' ';
	};
	return preg_replace_callback( $pair, $tidy, $text ) ?? $text;
}

/** Each attribute of a tag, by every plain spelling of its name. */
function attributes_of( array $declared ): array {
	$names = array();
	foreach ( array_merge( ...array_column( $declared['groups'], 'fields' ) ) as $field ) {
		foreach ( array_merge( array( $field['name'] ), $field['otherNames'] ?? array() ) as $spelling ) {
			$names[ plain( $spelling ) ] = $field['name'];
		}
	}
	return $names;
}

/**
 * Splits a request into the name of what to show and its options. That name is `tag`, or a bare first word, or else `game`,
 * which a score pad and a tournament have as an option of their own. Any other bare word is an option that is on.
 */
function split_request( array $request, array $names ): array {
	$options = array();
	foreach ( $request as $key => $value ) {
		$is_name = 0 === $key && isset( $names[ plain( typed( $value ) ) ] );
		if ( is_int( $key ) && ! $is_name ) {
			$options[ typed( $value ) ] = '';
		} else {
			$options[ $is_name ? 'tag' : $key ] = typed( $value );
		}
	}
	$key  = isset( $options['tag'] ) ? 'tag' : 'game';
	$name = $options[ $key ] ?? 'dominoes';
	unset( $options[ $key ] );
	return array( $name, $options );
}

/** Returns the tag's HTML, and a sentence on each thing that was left out. */
function markup( array $declarations, array $request ): array {
	list( $name, $options ) = split_request( $request, $declarations['names'] );
	$tags  = array_column( $declarations['tags'], null, 'tag' );
	$found = $declarations['names'][ plain( $name ) ] ?? null;
	if ( ! $found ) {
		return array( '', array( "There is no game “{$name}”. There are: " . implode( ', ', array_keys( $tags ) ) . '.' ) );
	}
	$tag        = $found['tag'];
	$known      = attributes_of( $tags[ $tag ] );
	$attributes = $found['options'] ?? array();
	$problems   = array();
	foreach ( $options as $given => $value ) {
		$attribute = $known[ plain( (string) $given ) ] ?? null;
		if ( $attribute ) {
			$attributes[ $attribute ] = $value;
		} else {
			$problems[] = "“{$given}” was left out, as $tag has no such option. A value with spaces needs quotes round it.";
		}
	}
	$html = "<$tag";
	foreach ( $attributes as $attribute => $value ) {
		$html .= " $attribute=\"" . as_text( $value ) . '"';
	}
	return array( "$html></$tag>", $problems );
}
