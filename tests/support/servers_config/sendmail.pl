#!/usr/bin/perl
# Stands in for sendmail, and hands Sympa's mail to the test's Postfix.
use Net::SMTP;

shift @ARGV until $ARGV[0] eq "--";
shift @ARGV;
my $smtp = Net::SMTP->new("127.0.0.1:${port}", Hello => "localhost") or die "no Postfix";
$smtp->mail('table-owner@lists.test') && $smtp->to(@ARGV) && $smtp->data(<STDIN>) or die $smtp->message;
$smtp->quit;
